/* Closing the arcade to everyone, and opening it again. */
#pragma once

#include "arcade/store/database.h"

#define CLOSING_NOTICE "Sorry, the host has closed the arcade for now. Please come again later."

bool closing_is_on(void);

/* Closing also ends every visit. Returns whether the change was stored. */
bool closing_set(Database *db, bool is_closed);
