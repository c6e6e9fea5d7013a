/* Making good a file of progress that is damaged or gone. */
#pragma once

#include "saved/progress/book.h"

/* Adds what the kept games prove to what is left. Returns whether the book then holds anything. */
bool rebuild_book(Book *book, Errors *notices);
