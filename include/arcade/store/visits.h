/* Who is in the arcade now, and what each is doing. */
#pragma once

#include "arcade/store/players.h"

typedef int64_t DuelId;

/* Whom a visitor wants to duel. */
typedef enum { WISH_NONE, WISH_ANYONE, WISH_WORD, WISH_PERSON } WishKind;

/* The name of a row of visits or seats, which has been joined to its player. */
#define SQL_NAME(player, visit) "coalesce(" player ".name, 'Guest ' || (" visit " % 10000))"

/* What a visit tells the others of itself. */
typedef struct {
    char game[128]; /* the title of the one that is being played alone, or "" */
    bool is_in_lobby;
    VisitId watched_visit;
    DuelId watched_duel;
} Activity;

typedef struct {
    bool allows_watching, takes_invitations;
} Privacy;

typedef struct {
    VisitId id;
    PlayerId player;
    Nickname name;
    int rating; /* 0 until a rated duel */
    bool is_expelled;
    Privacy privacy;
    Activity activity;
    WishKind wish;
    VisitId invitee;
    DuelId duel;
    bool duel_is_private;
    Nickname rival; /* in that duel */
} Visitor;

static inline bool visitor_can_be_watched(const Visitor *visitor)
{
    return visitor->duel ? !visitor->duel_is_private
                         : visitor->privacy.allows_watching && *visitor->activity.game;
}

/* Coming and going */

typedef struct {
    VisitId id;
    int wakeup; /* see wakeup.h */
} Visit;

/* Lets someone in, or says politely why not. `address` is "" for one who is on this machine. */
bool visit_begin(Database *db, PlayerId player, const char *address, Visit *visit, Errors *errors);
void visit_end(Database *db, Visit visit);

/* For a guest who has just been given a nickname. */
bool visit_become(Database *db, VisitId visit, PlayerId player);

/* Ends those whose processes have died. */
void visits_sweep(Database *db);

/* Looking */

/* {0} if there is no such visit. */
Visitor visits_get(Database *db, VisitId visit);

/* Those who wait for a duel come first, then those who play. The caller frees `items`. */
typedef struct {
    Visitor *items;
    size_t count, capacity;
} Visitors;
Visitors visits_list(Database *db);

int visits_count(Database *db);
int visits_count_at_boards(Database *db); /* who play or watch */

/* 0 for one who allows none. */
int visits_count_watchers(Database *db, const Visitor *of);

/* Telling. Each returns whether it was stored. */

bool visit_set_activity(Database *db, VisitId visit, const Activity *activity);

/* A player's holds for every visit, now and later. */
bool visit_set_privacy(Database *db, const Visitor *visitor, Privacy privacy);

/* The game that a visitor plays alone, as a record; NULL for none. It is kept up only while someone
 * watches. The caller frees what is read. */
bool visit_broadcast(Database *db, VisitId visit, const char *record);
char *visit_read_broadcast(Database *db, VisitId visit);

/* Within a change: takes back the invitations to a visit that can no longer answer them. */
void visit_drop_invitations(Database *db, VisitId invitee);
void visits_wake_lobby(Database *db);
