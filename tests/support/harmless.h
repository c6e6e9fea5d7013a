/* Text that stays text on a terminal. */
#pragma once

/* Fails on anything in the text, but a line's end, that a terminal would act on. */
void assert_harmless(const char *text);
