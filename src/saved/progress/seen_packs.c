/* The notes of where packs have been seen. */
#include <stdlib.h>

#include "saved/progress/change.h"

size_t progress_seen_pack_count(const Progress *progress)
{
    return progress->book.seen_packs.count;
}

const SeenPack *progress_seen_pack(const Progress *progress, size_t index)
{
    return progress->book.seen_packs.items[index];
}

const SeenPack *progress_find_seen_pack(const Progress *progress, const SeenPack *like)
{
    return book_find_seen_pack(&progress->book, like);
}

void progress_add_seen_pack(Progress *progress, SeenPack *seen)
{
    const SeenPack *old = progress_find_seen_pack(progress, seen);
    if (old && seen_pack_equal(old, seen)) {
        free(seen);
        return;
    }
    seen->revision = old ? old->revision + 1 : 1;
    book_seen_pack(&progress->book, seen);
    progress_note_change(progress);
}

void progress_forget_seen_pack(Progress *progress, size_t index)
{
    SeenPack *seen = progress->book.seen_packs.items[index];
    seen->key = (PackKey){""};
    seen->revision++;
    progress_note_change(progress);
}
