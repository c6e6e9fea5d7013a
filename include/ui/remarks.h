/* What there is to say of a game that has ended, beneath its stars and its score. */
#pragma once

#include "ui/app.h"
#include "ui/phrases.h"
#include "ui/result_setup.h"

enum { REMARK_MAX = 14 };

typedef struct {
    StyleName style;
    Phrase phrase;
} Remark;

typedef struct {
    Remark items[REMARK_MAX];
    int count;
} Remarks;

/* `remarks` starts as {0}. The character of `world` speaks the level's outro. */
void remarks_write(Remarks *remarks, App *app, const ResultSetup *setup, const World *world);
