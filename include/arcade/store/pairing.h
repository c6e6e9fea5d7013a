/* Finding a rival. A wish stands until another's fits it, and the two are then in a duel. To accept
 * an invitation, or a rematch, is to wish for the one who wishes for you. */
#pragma once

#include "arcade/store/visits.h"

typedef struct {
    WishKind kind;
    Nickname word;  /* folded, for WISH_WORD */
    VisitId person; /* for WISH_PERSON */
} Wish;

/* Replaces the visit's wish. False if it cannot come true, and db_fault then says why. */
bool pairing_wish(Database *db, VisitId visit, const Wish *wish);

/* Who has been inviting the visit for longest, or 0. */
VisitId pairing_inviter(Database *db, VisitId visit);
bool pairing_decline(Database *db, VisitId visit, VisitId inviter);
