/* A simulation's result for people. */
#pragma once

#include "bot/compare.h"

/* The table's first line, and its line for a level. */
void sim_report_heading(void);
void sim_report_row(const Level *level, const SimPlan *plan, const SimResult *result);

/* All that explains one level: stars, scores, the moves that wins take, and why games were lost. */
void sim_report_details(const Level *level, const SimResult *result);

/* The difficulty curve: its first lines, and its line for a level, with a mark for each bot. */
void sim_report_curve_heading(const SimPlan *plan);
void sim_report_curve_row(const char *id, const Comparison *comparison);
