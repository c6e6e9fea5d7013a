/* A record as a JSON object. record.h has the calls for whole files. */
#pragma once

#include "saved/record.h"
#include "json/value.h"

/* The object's "format" is the caller's to check. NULL if it is at fault. */
Record *record_from_json(const JsonAt *at);
