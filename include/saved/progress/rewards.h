/* The boosters that stars earn. Only the stars of built-in levels count: boosters can be spent in
 * any pack, and anyone can write a file of levels that are won at a touch. */
#pragma once

#include "saved/progress/book.h"

/* The stars that count. */
int rewards_stars(const Book *book);

/* Adds what they have earned since there were `stars_before`, in a game of that mode. */
Boosters rewards_earn(Book *book, const Mode *mode, int stars_before);

/* For a book that is being rebuilt, whose count of boosters may have outlived the stars that earned
 * them: adds what it lacks. */
void rewards_make_good(Book *book, const Mode *mode);

/* How many were ever earned. */
int64_t rewards_total(const Book *book);
