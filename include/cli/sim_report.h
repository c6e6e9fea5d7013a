/* A simulation's result for people. */
#pragma once

#include "bot/sim.h"

/* The table's first line, and its line for a level. */
void sim_report_heading(void);
void sim_report_row(const Level *level, const SimResult *result);

/* Histograms of scores and of the moves that wins took, and why games ended. */
void sim_report_details(const Level *level, const SimResult *result);
