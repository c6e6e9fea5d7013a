#include "game/move.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const booster_names[BOOSTER_COUNT] = {"hammer", "switch", "shuffle", "moves",
                                                  "pack",   "sweep",  "pot"};
static const char wait_name[] = "wait";

int booster_cell_count(Booster booster)
{
    return booster == BOOSTER_SWITCH ? 2 : booster == BOOSTER_HAMMER;
}

static int cell_count(Move move)
{
    if (move.kind == MOVE_BOOSTER)
        return booster_cell_count(move.booster);
    return move.kind == MOVE_SWAP ? 2 : move.kind == MOVE_TAP;
}

MoveText move_text(Move move, bool timed)
{
    MoveText written = {""};
    char *end = written.text;
    const int cells = cell_count(move);
    if (move.kind == MOVE_WAIT)
        end = stpcpy(end, wait_name);
    if (move.kind == MOVE_PICK)
        end += sprintf(end, "%d", move.flower + 1);
    if (move.kind == MOVE_BOOSTER)
        end += sprintf(end, "%s%s", booster_names[move.booster], cells ? ":" : "");
    if (cells >= 1)
        end = stpcpy(end, spot_name(move.from).text);
    if (cells == 2)
        end = stpcpy(stpcpy(end, "-"), spot_name(move.to).text);
    if (timed)
        sprintf(end, "@%" PRIu32, move.clock);
    return written;
}

/* Each parser reads from the start of `text`, and returns what follows or else NULL. */

static const char *parse_word(const char *text, const char *word)
{
    const size_t length = strlen(word);
    return text && strncasecmp(text, word, length) == 0 ? text + length : NULL;
}

static const char *parse_number(const char *text, uint32_t most, uint32_t *number)
{
    if (!isdigit((unsigned char)*text))
        return NULL;
    char *end;
    const unsigned long long value = strtoull(text, &end, 10);
    *number = (uint32_t)value;
    return value <= most ? end : NULL;
}

static const char *parse_spot_after(const char *text, const char *mark, Spot *spot)
{
    text = parse_word(text, mark);
    return text ? spot_parse(text, spot) : NULL;
}

static const char *parse_booster(const char *text, Move *move)
{
    for (int booster = 0; booster < BOOSTER_COUNT; booster++) {
        const char *rest = parse_word(text, booster_names[booster]);
        if (!rest)
            continue;
        *move = (Move){.kind = MOVE_BOOSTER, .booster = (uint8_t)booster};
        if (cell_count(*move) >= 1)
            rest = parse_spot_after(rest, ":", &move->from);
        return cell_count(*move) == 2 ? parse_spot_after(rest, "-", &move->to) : rest;
    }
    return NULL;
}

static const char *parse_action(const char *text, Move *move)
{
    *move = (Move){.kind = MOVE_WAIT};
    const char *rest;
    uint32_t number;
    if ((rest = parse_number(text, UINT16_MAX, &number)) && number > 0) {
        *move = (Move){.kind = MOVE_PICK, .flower = (uint16_t)(number - 1)};
        return rest;
    }
    if ((rest = spot_parse(text, &move->from))) {
        move->kind = *rest == '-' ? MOVE_SWAP : MOVE_TAP;
        return *rest == '-' ? spot_parse(rest + 1, &move->to) : rest;
    }
    rest = parse_word(text, wait_name);
    return rest ? rest : parse_booster(text, move);
}

bool move_parse(const char *text, Move *move)
{
    text = parse_action(text, move);
    move->clock = MOVE_UNSTAMPED;
    if (text && *text == '@')
        text = parse_number(text + 1, MOVE_UNSTAMPED - 1, &move->clock);
    return text && !*text;
}
