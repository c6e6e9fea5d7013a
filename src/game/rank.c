#include "game/rank.h"

static const struct {
    int64_t from;
    const char *name;
} ladder[RANK_COUNT] = {
    {0, "Nibbler"},
    {10000, "Taster"},
    {25000, "Wrapper"},
    {50000, "Stirrer"},
    {100000, "Sprinkler"},
    {175000, "Dipper"},
    {300000, "Glazer"},
    {450000, "Fudge Cutter"},
    {700000, "Toffee Puller"},
    {1000000, "Sugar Boiler"},
    {1500000, "Floss Spinner"},
    {2200000, "Confectioner"},
    {3200000, "Chocolatier"},
    {4500000, "Sugar Artist"},
    {6500000, "Master Baker"},
    {9000000, "Alchemist"},
    {13000000, "Candy Baron"},
    {18000000, "Sugar Wizard"},
    {25000000, "Sweet Majesty"},
    {35000000, "Legend"},
};

Rank rank_of(int64_t score)
{
    int number = 1;
    while (number < RANK_COUNT && score >= ladder[number].from)
        number++;
    return (Rank){number, ladder[number - 1].name, ladder[number - 1].from,
                  number < RANK_COUNT ? ladder[number].from : 0};
}
