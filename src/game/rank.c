#include "game/rank.h"

static const struct {
    int64_t from;
    const char *name;
} ladder[RANK_COUNT] = {
    {0, "Nibbler"},
    {10000, "Taster"},
    {25000, "Wrapper"},
    {45000, "Stirrer"},
    {70000, "Sprinkler"},
    {100000, "Dipper"},
    {150000, "Glazer"},
    {210000, "Fudge Cutter"},
    {280000, "Toffee Puller"},
    {370000, "Sugar Boiler"},
    {480000, "Floss Spinner"},
    {620000, "Confectioner"},
    {790000, "Chocolatier"},
    {1000000, "Sugar Artist"},
    {1500000, "Master Baker"},
    {2500000, "Alchemist"},
    {4000000, "Candy Baron"},
    {6000000, "Sugar Wizard"},
    {10000000, "Sweet Majesty"},
    {15000000, "Legend"},
};

Rank rank_of(int64_t score)
{
    int number = 1;
    while (number < RANK_COUNT && score >= ladder[number].from)
        number++;
    return (Rank){number, ladder[number - 1].name, ladder[number - 1].from,
                  number < RANK_COUNT ? ladder[number].from : 0};
}
