/* The lobby's notice board: what has happened lately, and who leads. */
#pragma once

#include "arcade/store/tables.h"
#include "ui/app.h"

enum { BULLETIN_HAPPENINGS = 10, BULLETIN_LEADERS = 3 };

typedef struct {
    TableRow rows[BULLETIN_LEADERS];
    size_t count;
} Leaders;

typedef struct {
    Happening happenings[BULLETIN_HAPPENINGS];
    size_t happening_count;
    Leaders rated, today;
} Bulletin;

void bulletin_read(Bulletin *bulletin, Database *db);

/* As much of it as fits. */
void bulletin_draw(const Bulletin *bulletin, App *app, Rect rect);
