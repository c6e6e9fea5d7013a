/* The files in sweetfall/ under $XDG_STATE_HOME, and the care that they all get. */
#pragma once

#include "json/value.h"

/* A release that adds a key must raise this, so that older ones leave its files alone. */
#define STATE_FILE_FORMAT 2
enum { STATE_FILE_SIZE_MAX = 32 * 1024 * 1024 };

/* Where the file with a name such as "games/x.json" is, for the caller to free. */
char *state_file_path(const char *name);

typedef enum {
    STATE_FILE_READ,
    STATE_FILE_ABSENT,      /* or damaged, and now set aside under another name */
    STATE_FILE_UNTOUCHABLE, /* unreadable, or from a newer release: it must not be replaced */
} StateFileStatus;

/* Passes the file's object, which has a "format", to `read`. The file is damaged if that fails. */
typedef bool StateFileReader(const JsonAt *at, void *object);
StateFileStatus state_file_read(const char *name, StateFileReader *read, void *object,
                                Errors *notices);

/* The same for a file whose members each stand alone: if it is damaged, `read` is also given each
 * one that is still whole, in an object of its own. */
StateFileStatus state_file_salvage(const char *name, StateFileReader *read, void *object,
                                   Errors *notices);

/* Checks the "format" of an object that did not come through state_file_read. */
bool state_file_check_format(const JsonAt *at);

/* Prints "format" and then an object's members, a line each, for the caller to free. Deletes it. */
char *state_file_text(cJSON *json);

/* Hold the lock from reading a file until it is rewritten, and no longer. It is soon given up on
 * if a stopped process has it. Returns what state_file_unlock takes, or -1. */
int state_file_lock(Errors *notices);
void state_file_unlock(int lock);

/* Whether state_file_lock would have to wait. */
bool state_file_is_locked(void);

/* From now on, a write fails if it would take all the files together past this many bytes. */
void state_file_set_quota(int64_t bytes);

/* Writes durably, making the folders on the way. */
bool state_file_write(const char *name, const char *text, Errors *notices);
bool state_file_remove(const char *name, Errors *notices);

/* Tells one writing of a file from the next without reading it; 0 if there is no file. */
uint64_t state_file_stamp(const char *name);
