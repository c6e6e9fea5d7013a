#include "game/rank.h"

static const struct {
    int64_t from;
    const char *name;
} ladder[RANK_COUNT] = {
    {0, "Nibbler"},
    {2500, "Taster"},
    {5000, "Wrapper"},
    {10000, "Stirrer"},
    {16000, "Sprinkler"},
    {25000, "Dipper"},
    {40000, "Glazer"},
    {60000, "Fudge Cutter"},
    {100000, "Toffee Puller"},
    {150000, "Sugar Boiler"},
    {250000, "Floss Spinner"},
    {400000, "Confectioner"},
    {600000, "Chocolatier"},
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
