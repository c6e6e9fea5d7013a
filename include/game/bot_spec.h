/* Which bot plays, as options, levels and saved races name it: "greedy", "casual:0.7". */
#pragma once

#include "base/rng.h"

/* From the weakest to the strongest. */
typedef enum {
    BOT_NONE,
    BOT_RANDOM,
    BOT_CASUAL, /* a model of an ordinary player, with a skill */
    BOT_GREEDY, /* plays each move out, and takes the one that serves the goals best */
    BOT_SEARCH, /* looks several moves ahead */
} BotKind;
enum { BOT_KIND_COUNT = BOT_SEARCH + 1 };
extern const char *const bot_names[BOT_KIND_COUNT]; /* NULL for BOT_NONE */

/* {0} names no bot. */
typedef struct {
    BotKind kind;
    Millionths skill; /* 0 for all but the casual bot */
} BotSpec;

#define USUAL_SKILL (MILLION / 2)

/* What bot_spec_parse takes, for a message. */
#define BOT_SPEC_WORDS "random, casual, greedy, search, or casual with a skill like casual:0.7"

/* The bot of that kind, at the usual skill if it has one. */
static inline BotSpec bot_spec(BotKind kind)
{
    return (BotSpec){kind, kind == BOT_CASUAL ? USUAL_SKILL : 0};
}

/* `spec`, or `otherwise` if that names no bot. */
static inline BotSpec bot_spec_or(BotSpec spec, BotSpec otherwise)
{
    return spec.kind ? spec : otherwise;
}

static inline bool bot_spec_equal(BotSpec a, BotSpec b)
{
    return a.kind == b.kind && a.skill == b.skill;
}

/* Each reads a whole text, and on failure changes nothing. A skill is from 0 to 1. */
bool bot_spec_parse(const char *text, BotSpec *spec);
bool bot_skill_parse(const char *text, Millionths *skill);

/* It leaves out the usual skill. */
typedef struct {
    char text[24];
} BotName;
BotName bot_spec_name(BotSpec spec);
