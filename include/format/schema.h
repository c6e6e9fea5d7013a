/* The JSON Schema of a pack file, made from the tables that the loader reads by. */
#pragma once

/* It describes the clean spelling: the loader also takes "20" for 20, and any letter case. The
 * caller frees the text. */
char *schema_text(void);
