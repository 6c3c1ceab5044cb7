/* The C interface of Amazons, an engine for the Game of the Amazons.
 *
 * One thread at a time may use an engine, except for amazons_stop(). Engines share nothing.
 *
 * A function that fails returns NULL or -1, changes nothing, and leaves its cause in
 * amazons_error(). Whatever a function returns belongs to the engine, and lasts until that function
 * is next called on that engine.
 *
 * Text is UTF-8. A move is written d1-d7/g7. Scores are in squares, and they are White's. */
#ifndef AMAZONS_AMAZONS_H
#define AMAZONS_AMAZONS_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(AMAZONS_EXPORTS)
#define AMAZONS_API __declspec(dllexport)
#elif defined(_WIN32)
#define AMAZONS_API
#else
#define AMAZONS_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-using) */

typedef struct AmazonsEngine AmazonsEngine;

/* A search ends at the first limit that it meets, and 0 is no limit. With none at all, the options
 * of the same names apply, or else one second. */
typedef struct AmazonsLimits {
  uint64_t nodes;
  int depth;
  int movetime;           /* in milliseconds */
  int lines;              /* how many of the best moves get a line; 0 is 1 */
  const char* root_moves; /* the only moves to consider, between spaces; NULL for all */
} AmazonsLimits;

typedef struct AmazonsLine {
  const char* move;
  const char* pv; /* the expected moves between spaces, starting with `move` */
  double score;
  double win; /* White's chance, from 0 to 1 */
  int depth;
  int proved; /* nonzero if the score is the final margin under best play */
} AmazonsLine;

typedef struct AmazonsReport {
  const AmazonsLine* lines; /* the best for the side to move comes first */
  int line_count;           /* 0 if the game is over */
  uint64_t nodes;
} AmazonsReport;

typedef struct AmazonsProof {
  int winner;   /* 1 for White, -1 for Black, 0 if it is not proved */
  double lower; /* bounds on the final margin under best play, equal if it is known exactly */
  double upper;
  const char* move; /* secures the mover's bound; NULL if the game is over */
} AmazonsProof;

/* Both are called on the thread that searches, and stop the search by returning nonzero. Their
 * first argument lasts until they return. Of the engine's functions they may call only
 * amazons_stop(). */
typedef int (*AmazonsOnReport)(const AmazonsReport* report, void* context);
typedef int (*AmazonsOnJson)(const char* report, void* context);

/* Such as "1.1.0". */
AMAZONS_API const char* amazons_version(void);

/* An engine at the start of a 10x10 game, or NULL if there is no memory for it. */
AMAZONS_API AmazonsEngine* amazons_new(void);
AMAZONS_API void amazons_free(AmazonsEngine* engine);

/* Why the latest call failed; empty if it did not. It lasts until the next call. */
AMAZONS_API const char* amazons_error(const AmazonsEngine* engine);

/* Sets an option of the program, such as "threads" or "skill". Returns 0. */
AMAZONS_API int amazons_set_option(AmazonsEngine* engine, const char* name, const char* value);

/* Both start a game and forget earlier searches, and return 0. `size` is from 4 to 10. */
AMAZONS_API int amazons_new_game(AmazonsEngine* engine, int size);
AMAZONS_API int amazons_set_fen(AmazonsEngine* engine, const char* fen);

AMAZONS_API const char* amazons_fen(AmazonsEngine* engine);

/* Returns how many there are, and points `*moves` to them unless `moves` is NULL. With none, the
 * side to move has lost. */
AMAZONS_API int amazons_legal_moves(AmazonsEngine* engine, const char* const** moves);

/* Both return 0. */
AMAZONS_API int amazons_play(AmazonsEngine* engine, const char* move);
AMAZONS_API int amazons_undo(AmazonsEngine* engine);

/* Searches the position and plays nothing. `limits` and `on_report` may be NULL. */
AMAZONS_API const AmazonsReport* amazons_search(AmazonsEngine* engine, const AmazonsLimits* limits,
                                                AmazonsOnReport on_report, void* context);

/* Proves what it can about the position. Of the limits it takes only `movetime`, and `nodes` for
 * the solver's steps. */
AMAZONS_API const AmazonsProof* amazons_solve(AmazonsEngine* engine, const AmazonsLimits* limits);

/* Makes the running search, proof or query return soon with what it has. Any thread may call it.
 * It does nothing if none is running. */
AMAZONS_API void amazons_stop(AmazonsEngine* engine);

/* Answers one query of the JSON protocol, which needs no "id" here. The query brings its own
 * position, and the engine's game stays as it is. `on_report` may be NULL. */
AMAZONS_API const char* amazons_query(AmazonsEngine* engine, const char* query,
                                      AmazonsOnJson on_report, void* context);

/* Turns the bytes of a file of games, in any format that the engine reads, into one of "json",
 * "sgf", "pgn", "ccgc", "moves" or "fen". JSON and SGF keep variations and comments. */
AMAZONS_API const char* amazons_convert(AmazonsEngine* engine, const char* bytes, size_t size,
                                        const char* format);

/* What `amazons bench` prints with the engine's options. It ends with "N nodes M nps". */
AMAZONS_API const char* amazons_bench(AmazonsEngine* engine);

/* NOLINTEND(modernize-use-using) */
#ifdef __cplusplus
}
#endif

#endif
