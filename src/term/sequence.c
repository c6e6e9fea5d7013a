#include "term/sequence.h"

#include <string.h>

#include "base/util.h"
#include "term/escapes.h"

static const char answer[] = "\033[0n";
enum { ANSWER_SIZE = sizeof answer - 1 };

/* Bytes that are further apart than this were typed apart, or else the link has split them. */
enum { BURST_MICROSECONDS = 60000 };

/* The bytes to be read. */
typedef struct {
    const char *bytes;
    const int64_t *came;
    size_t size;
    bool is_overdue;
} Bytes;

/* What the first `size` of them come to, which may be no event. A size of 0 waits for more. */
typedef struct {
    size_t size;
    TermEvent event;
} Token;

static Token noise(size_t size)
{
    return (Token){.size = size};
}

static Token key_token(size_t size, Key key)
{
    return (Token){size, {.kind = TERM_KEY, .key = key}};
}

static bool is_late(Bytes input, size_t at)
{
    return input.came[at] - input.came[at - 1] > BURST_MICROSECONDS;
}

static bool is_among(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

/* A byte that starts no character goes alone, and the next is read afresh. */
static Token read_character(Bytes input)
{
    wchar_t character;
    const size_t size = mbrtowc(&character, input.bytes, input.size, &(mbstate_t){0});
    if (size == (size_t)-2 && !input.is_overdue)
        return (Token){0};
    if (size == 0 || size > input.size || character >= KB_LEFT)
        return noise(1);
    return key_token(size, character == '\n'   ? KB_ENTER
                           : character == '\b' ? KB_BACKSPACE
                                               : (Key)character);
}

/* Sequences that start with Esc and [ or O, which is also what Alt and those keys send. */

/* The first `end` bytes are no sequence after all. Those that came late are keys. */
static Token give_up(Bytes input, size_t end)
{
    if (is_late(input, 1) && (end == 2 || is_late(input, 2)))
        return key_token(1, KB_ESCAPE);
    size_t size = 2;
    while (size < end && !is_late(input, size))
        size++;
    return noise(size);
}

/* Where the last byte is, or would be. */
static size_t find_final(Bytes input)
{
    enum { OLD_MOUSE_FINAL = 5 };
    size_t at = 2;
    if (input.size > 2 && memcmp(input.bytes, "\033[M", 3) == 0) {
        while (at < MIN(input.size, OLD_MOUSE_FINAL) && input.bytes[at] != KB_ESCAPE)
            at++;
        return at;
    }
    if (input.size > 2 && memcmp(input.bytes, "\033[[", 3) == 0) /* the Linux console's F1 to F5 */
        return 3;
    while (at < input.size && is_among(input.bytes[at], "0123456789:;<=>?-"))
        at++;
    return at;
}

static bool is_final(Bytes input, size_t at)
{
    const char byte = input.bytes[at];
    if (memcmp(input.bytes, "\033[M", 3) == 0)
        return byte != KB_ESCAPE;
    return (byte >= '@' && byte <= '~') || byte == '$';
}

/* A small letter ends few sequences, so one that comes late, or that makes no sense straight after
 * the start, was typed. The mouse and the number pad's digits are believed even when late. */
static bool ends_in_typed_letter(Bytes input, size_t last, TermEvent event)
{
    if (input.bytes[last] < 'a' || input.bytes[last] > 'z')
        return false;
    if (event.kind == TERM_NONE)
        return last == 2 || is_late(input, last);
    const bool is_digit = event.key >= '0' && event.key <= '9';
    return event.kind == TERM_KEY && !is_digit && is_late(input, last);
}

static Token read_control_sequence(Bytes input)
{
    const size_t last = find_final(input);
    if (last == input.size)
        return input.is_overdue ? give_up(input, last) : (Token){0};
    if (!is_final(input, last))
        return give_up(input, last);

    char text[SEQUENCE_BYTES_MAX] = "";
    memcpy(text, input.bytes + 1, last);
    const TermEvent event = escapes_look_up(text);
    if (ends_in_typed_letter(input, last, event))
        return give_up(input, last);
    const bool is_sequence = event.kind != TERM_NONE || strpbrk(text, ";~");
    return is_sequence ? (Token){last + 1, event} : give_up(input, last + 1);
}

/* The rest of what starts with Esc */

/* A string answers a question of some other program. It comes in one piece, opens with no letter,
 * and ends in a bell, or in an Esc and a backslash, which is then swallowed like Alt and a key. */
static Token read_string(Bytes input)
{
    for (size_t at = 2; at < input.size; at++) {
        const unsigned char byte = (unsigned char)input.bytes[at];
        if (byte == '\a')
            return noise(at + 1);
        if (byte < ' ' || is_late(input, at) ||
            (at == 2 && !is_among((char)byte, "0123456789>!+$")))
            return noise(at);
    }
    return noise(input.is_overdue ? input.size : 0);
}

/* PuTTY and rxvt send Alt and an arrow as an Esc and the arrow. The mouse is never sent so. */
static Token read_second_escape(Bytes input)
{
    const char *next = input.bytes + 2;
    const bool is_alt =
        !is_late(input, 1) && input.size > 2 &&
        (*next == 'O' || (*next == '[' && input.size > 3 && !is_among(next[1], "<M")));
    return is_alt ? noise(1) : key_token(1, KB_ESCAPE);
}

static Token read_alt_and_key(Bytes input)
{
    const Token key =
        read_character((Bytes){input.bytes + 1, input.came + 1, input.size - 1, input.is_overdue});
    return noise(key.size ? 1 + key.size : 0);
}

static Token read_token(Bytes input)
{
    if (input.bytes[0] != KB_ESCAPE)
        return read_character(input);
    if (input.size == 1)
        return input.is_overdue ? key_token(1, KB_ESCAPE) : (Token){0};
    if (input.bytes[1] == KB_ESCAPE)
        return read_second_escape(input);
    if (is_among(input.bytes[1], "[O"))
        return read_control_sequence(input);
    if (is_late(input, 1))
        return key_token(1, KB_ESCAPE);
    return is_among(input.bytes[1], "]P_^") ? read_string(input) : read_alt_and_key(input);
}

/* Pastes */

static void append(Sequence *sequence, wchar_t character)
{
    if (sequence->paste.length < PASTE_LENGTH_MAX)
        sequence->paste.text[sequence->paste.length++] = character;
}

/* Lines are joined by a space, and what is not text is left out. */
static void paste_key(Sequence *sequence, Key key)
{
    sequence->paste.owes_space |= key == KB_ENTER || key == KB_TAB;
    if (!key_is_text(key))
        return;
    if (sequence->paste.owes_space && sequence->paste.length)
        append(sequence, L' ');
    sequence->paste.owes_space = false;
    append(sequence, (wchar_t)key);
}

static TermEvent close_paste(Sequence *sequence)
{
    sequence->paste.text[sequence->paste.length] = L'\0';
    sequence->paste.length = 0;
    sequence->paste.is_open = false;
    return (TermEvent){.kind = TERM_PASTE, .text = sequence->paste.text};
}

static bool is_mark(const Sequence *sequence, Token token, const char *mark)
{
    return token.size == strlen(mark) && memcmp(sequence->bytes, mark, token.size) == 0;
}

/* A paste keeps its tokens to itself, and is one event when it ends. */
static TermEvent event_of(Sequence *sequence, Token token)
{
    sequence->paste.is_open |= is_mark(sequence, token, "\033[200~");
    if (!sequence->paste.is_open)
        return token.event;
    if (is_mark(sequence, token, "\033[201~"))
        return close_paste(sequence);
    sequence->paste.came = sequence->came[token.size - 1];
    paste_key(sequence, token.event.key);
    return (TermEvent){0};
}

/* The queue */

static void cut(Sequence *sequence, size_t at, size_t count)
{
    const size_t rest = sequence->size - at - count;
    memmove(sequence->bytes + at, sequence->bytes + at + count, rest);
    memmove(sequence->came + at, sequence->came + at + count, rest * sizeof *sequence->came);
    sequence->size -= count;
}

/* How many of the last bytes are the first of an answer. */
static size_t answer_so_far(const Sequence *sequence)
{
    size_t size = MIN(sequence->size, ANSWER_SIZE);
    while (size && memcmp(sequence->bytes + sequence->size - size, answer, size) != 0)
        size--;
    return size;
}

bool sequence_add(Sequence *sequence, char byte, int64_t now)
{
    /* Of a sequence that is too long to be ours, only the start and the end matter. */
    if (sequence->size == SEQUENCE_BYTES_MAX)
        cut(sequence, SEQUENCE_BYTES_MAX / 2, 1);
    sequence->came[sequence->size] = now;
    sequence->bytes[sequence->size++] = byte;

    const bool is_answer = answer_so_far(sequence) == ANSWER_SIZE;
    if (is_answer)
        sequence->size -= ANSWER_SIZE;
    return is_answer;
}

/* A multiplexer may put its answer inside a sequence, so the start of one is not looked at yet. */
static Token first_token(const Sequence *sequence, bool is_overdue)
{
    const size_t size = sequence->size - (is_overdue ? 0 : answer_so_far(sequence));
    return size ? read_token((Bytes){sequence->bytes, sequence->came, size, is_overdue})
                : (Token){0};
}

bool sequence_take(Sequence *sequence, bool is_overdue, TermEvent *event)
{
    for (Token token; (token = first_token(sequence, is_overdue)).size;) {
        *event = event_of(sequence, token);
        cut(sequence, 0, token.size);
        if (event->kind != TERM_NONE)
            return true;
    }
    if (!is_overdue || !sequence->paste.is_open)
        return false;
    *event = close_paste(sequence);
    return true;
}

int64_t sequence_unfinished_since(const Sequence *sequence)
{
    if (sequence->size)
        return sequence->came[sequence->size - 1];
    return sequence->paste.is_open ? sequence->paste.came : 0;
}
