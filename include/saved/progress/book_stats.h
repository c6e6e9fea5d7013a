/* The figures that follow from a book of progress. */
#pragma once

#include "saved/progress/book.h"

/* Those that the book keeps, and all the rest. */
Stats book_stats(const Book *book);

/* How many days in a row have an attempt that ended, up to and with `day`. */
int book_streak_to(const Book *book, Day day);

/* For a file of format 1, which kept no figures: counts the wins that its lists of scores prove. */
void book_count_listed_wins(Book *book);
