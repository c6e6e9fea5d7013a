#include "support/pack_visits.h"

#include "format/pack_argument.h"
#include "format/pack_json.h"
#include "saved/identity.h"

const char *put(const char *name, const char *text)
{
    return scratch_write(name, quoted(text));
}

/* The stars of a pack's first level, after winning it if asked to. */
static int visit(const char *name, bool wins)
{
    Errors notices = {0};
    Pack pack;
    if (*name == '{')
        assert_true(pack_parse(&pack, quoted(name), strlen(name), "stdin", &notices));
    else
        assert_true(pack_open(&pack, strchr(name, '.') ? scratch_path(name) : name, &notices));
    Progress *progress = progress_load(&notices);
    identity_recognise(&pack, progress);
    const Level level = pack_level(&pack, 0);
    if (wins) {
        identity_remember(&pack, progress);
        Session *session = session_resume_or_start(&(SessionSetup){
            pack.id, pack.key.text, &level, .has_seed = true, .seed = 1, .progress = progress});
        session_play_first(session, 1);
        assert_int_equal(session_game(session)->status, STATUS_WON);
        session_close(session);
    }
    const int won = progress_of_level(progress, pack.key.text, level.id)->stars;
    progress_free(progress);
    pack_free(&pack);
    assert_string_equal(packs_lines(&notices), "");
    return won;
}

void win(const char *name)
{
    assert_int_equal(visit(name, true), 3);
}

int stars(const char *name)
{
    return visit(name, false);
}

void move(const char *from, const char *to)
{
    scratch_write(to, scratch_read(from));
    assert_int_equal(remove(scratch_path(from)), 0);
}
