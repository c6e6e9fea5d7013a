#include "arcade/reception.h"

#include <unistd.h>

#include "arcade/print_tables.h"
#include "arcade/store/bans.h"

enum { PRINTING_SECONDS = 60 }; /* for a client that does not read what it asked for */

/* The setup's test goes by the last line. */
static void tell_how_to_play(const Arrival *arrival)
{
    const Words *words = &arrival->words;
    fprintf(stderr, "%s\n\n    %s%s\n\n",
            words_are_known(words) ? "The Sweetfall arcade needs a terminal, which -t asks for:"
                                   : "This is the Sweetfall arcade. To play:",
            arrival->ssh.text, words_text(words).text);
    fputs("After the host's name you can say: duel, duel WORD, watch NAME, scores, or a code.\n",
          stderr);
    fputs(arrival->key || arrival->player ? "You came with a key, so your games are kept.\n"
                                          : "You came with no key, so you would play as a guest.\n",
          stderr);
}

static bool identify(Database *db, Arrival *arrival, const char *vouched_name, Errors *errors)
{
    if (vouched_name) {
        arrival->player = players_vouched_for(db, vouched_name, errors);
        return arrival->player;
    }
    arrival->player = arrival->key ? players_with_key(db, arrival->key) : 0;
    return true;
}

/* If the words are a code from Account, uses them up. */
static bool add_key(Database *db, Arrival *arrival, Errors *errors)
{
    const ShortCode *code = &arrival->words.code;
    if (arrival->words.kind != WORDS_CODE || code->kind != SHORT_CODE_KEY)
        return true;
    if (arrival->player || !arrival->key)
        return errors_add(errors, "That code adds a new SSH key, and you came with %s.",
                          arrival->player ? "one that has a nickname" : "none");
    arrival->player = players_redeem_code(db, arrival->key, short_code_text(code).text, errors);
    arrival->words = (Words){.kind = WORDS_NONE};
    return arrival->player;
}

static bool is_welcome(Database *db, const Arrival *arrival, Errors *errors)
{
    const char *refusal = bans_refusal(db, arrival->player, arrival->address.text);
    return !refusal || errors_add(errors, "%s", refusal);
}

bool reception_meet(Database *db, Arrival *arrival, const char *vouched_name, Errors *errors)
{
    const Words *words = &arrival->words;
    const bool has_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    alarm(PRINTING_SECONDS); /* a visit sets its own */
    if (!identify(db, arrival, vouched_name, errors) || !is_welcome(db, arrival, errors))
        return false;
    if (words->kind == WORDS_MISTYPED_CODE)
        return errors_add(errors, "That code is mistyped. Is a letter wrong or missing?");
    if (words->kind == WORDS_SCORES && !has_terminal)
        return print_tables(db, words->rest.text) ||
               errors_add(errors, "The tables are: ratings, daily, endless, expeditions, levels.");
    if (!has_terminal || !words_are_known(words)) {
        tell_how_to_play(arrival);
        return false;
    }
    /* The code may be a banned player's. */
    return add_key(db, arrival, errors) && is_welcome(db, arrival, errors) &&
           run_visit(db, arrival, errors);
}
