/* The files in sweetfall/ under $XDG_STATE_HOME, and the care that they all get. */
#pragma once

#include "json/value.h"

/* A release that adds a key must raise this, so that older ones leave its files alone. */
#define STORED_FORMAT 2
enum { STORED_SIZE_MAX = 32 * 1024 * 1024 };

/* Where the file with a name such as "games/x.json" is, for the caller to free. */
char *stored_path(const char *name);

typedef enum {
    STORED_READ,
    STORED_ABSENT,      /* or damaged, and now set aside under another name */
    STORED_UNTOUCHABLE, /* unreadable, or from a newer release: it must not be replaced */
} StoredState;

/* Passes the file's object, which has a "format", to `read`. The file is damaged if that fails. */
typedef bool StoredReader(const JsonAt *at, void *object);
StoredState stored_read(const char *name, StoredReader *read, void *object, Errors *notices);

/* The same for a file whose members each stand alone: if it is damaged, `read` is also given each
 * one that is still whole, in an object of its own. */
StoredState stored_salvage(const char *name, StoredReader *read, void *object, Errors *notices);

/* Checks the "format" of an object that did not come through stored_read. */
bool stored_check_format(const JsonAt *at);

/* Prints "format" and then an object's members, a line each, for the caller to free. Deletes it. */
char *stored_text(cJSON *json);

/* Hold the lock from reading a file until it is rewritten, and no longer. It is soon given up on
 * if a stopped process has it. Returns what stored_unlock takes, or -1. */
int stored_lock(Errors *notices);
void stored_unlock(int lock);

/* Whether stored_lock would have to wait. */
bool stored_is_locked(void);

/* Writes durably, making the folders on the way. */
bool stored_write(const char *name, const char *text, Errors *notices);
bool stored_remove(const char *name, Errors *notices);

/* Tells one writing of a file from the next without reading it; 0 if there is no file. */
uint64_t stored_stamp(const char *name);
