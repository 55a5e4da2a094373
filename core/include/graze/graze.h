#ifndef GRAZE_GRAZE_H
#define GRAZE_GRAZE_H

// The C API, in C99. Each call follows the rules, and gives the bits, of its C++ namesake.
//
// - A struct's zero value gives its defaults, and a null `options` is the same.
// - An array may be null if its length is 0. Any other null is an error, unless noted.
// - A list is written to `out`, up to `capacity`. `*count` gets its full length, and the call
//   returns `GRAZE_TRUNCATED` if that is more.
// - A call that ends in `_each` gives one result per input, so a smaller `capacity` is an error.
// - Calls whose handles are const are safe from several threads at once.

// NOLINTBEGIN(modernize-*)

#include <graze/export.h>
#include <graze/version.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Status ----

/// After a negative status, the call's outputs are unchanged and every handle is still usable.
typedef enum graze_status {
  GRAZE_OK = 0,
  /// `out` holds the first `capacity` of `*count` results.
  GRAZE_TRUNCATED = 1,
  /// The search stopped at `max_pairs`, which is in `*count`. It may also exceed `capacity`.
  GRAZE_TOO_MANY_PAIRS = 2,
  GRAZE_INVALID_ARGUMENT = -1,
  GRAZE_OUT_OF_MEMORY = -2,
  /// A level's file is missing, malformed or past a limit.
  GRAZE_BAD_FILE = -3
} graze_status;

/// What a status means, as a constant string.
GRAZE_API const char* graze_status_message(graze_status status);
/// The call and the cause behind this thread's latest negative status; "" before the first.
GRAZE_API const char* graze_last_error(void);

// ---- Back ends ----

typedef int32_t graze_backend;
enum { GRAZE_SCALAR, GRAZE_SSE2, GRAZE_AVX2, GRAZE_AVX512, GRAZE_NEON, GRAZE_WASM };

/// Lists those that this build and this CPU can run, from scalar to the widest.
GRAZE_API graze_status graze_available_backends(graze_backend* out, size_t capacity, size_t* count);
GRAZE_API graze_status graze_active_backend(graze_backend* out);
/// Switches the whole process.
GRAZE_API graze_status graze_set_backend(graze_backend backend);
GRAZE_API const char* graze_backend_name(graze_backend backend);

// ---- Handles ----

/// A table of proxies, numbered from 0 in the order that they were added.
typedef struct graze_proxies graze_proxies;
/// A table of outlines, likewise.
typedef struct graze_outlines graze_outlines;
/// Still shapes and tile maps as one set of targets, with what an editor says about them.
typedef struct graze_level graze_level;
/// Finds pairs, faster if it is kept for one view from frame to frame. Use one per thread.
typedef struct graze_finder graze_finder;
/// Turns each frame's pairs into events.
typedef struct graze_tracker graze_tracker;
/// A search tree over a copy of a view.
typedef struct graze_index graze_index;

// Each starts empty. Destroying null does nothing.
GRAZE_API graze_status graze_proxies_create(graze_proxies** out);
GRAZE_API graze_status graze_outlines_create(graze_outlines** out);
GRAZE_API graze_status graze_finder_create(graze_finder** out);
GRAZE_API graze_status graze_tracker_create(graze_tracker** out);
GRAZE_API graze_status graze_index_create(graze_index** out);
GRAZE_API void graze_proxies_destroy(graze_proxies* proxies);
GRAZE_API void graze_outlines_destroy(graze_outlines* outlines);
GRAZE_API void graze_finder_destroy(graze_finder* finder);
GRAZE_API void graze_tracker_destroy(graze_tracker* tracker);
GRAZE_API void graze_index_destroy(graze_index* index);

// ---- Shapes, views and targets ----

/// Stands for "no shape".
#define GRAZE_NO_INDEX UINT32_C(0xFFFFFFFF)

typedef struct graze_vec2 {
  float x, y;
} graze_vec2;

typedef struct graze_rect {
  graze_vec2 min, max;
} graze_rect;

typedef struct graze_circle {
  graze_vec2 center;
  float radius;
} graze_circle;

/// Proxy `which` of a table, at a position. A `which` out of range overlaps nothing.
typedef struct graze_placed {
  const graze_proxies* proxies;
  uint32_t which;
  graze_vec2 position;
} graze_placed;

/// With radius 0, a segment.
typedef struct graze_capsule {
  graze_vec2 a, b;
  float radius;
} graze_capsule;

typedef struct graze_rotation {
  float cos, sin;
} graze_rotation;

/// Outline `which` of a table: scaled, then turned, then moved. A `rotation` or a `scale` that is
/// all zeros changes nothing.
typedef struct graze_posed {
  const graze_outlines* outlines;
  uint32_t which;
  graze_vec2 position;
  graze_rotation rotation;
  graze_vec2 scale;
} graze_posed;

/// There is no default: 0 is an error.
typedef int32_t graze_kind;
enum { GRAZE_RECT = 1, GRAZE_CIRCLE, GRAZE_PROXY };
/// Kinds that only a shape can have.
enum { GRAZE_CAPSULE = 4, GRAZE_OUTLINE };
/// Kinds that only a view can have. Each takes the `columns` that are listed beside it.
enum {
  GRAZE_RECT_COLUMNS = 32,  ///< min_x, min_y, max_x, max_y
  GRAZE_XYWH_COLUMNS,       ///< x, y, w, h
  GRAZE_CENTERED_COLUMNS,   ///< x, y, half_w, half_h
  GRAZE_CIRCLE_COLUMNS,     ///< x, y, radius
  GRAZE_PROXY_COLUMNS,      ///< which, x, y; and `proxies`
  GRAZE_CAPSULE_COLUMNS,    ///< a_x, a_y, b_x, b_y, radius
  GRAZE_OUTLINE_COLUMNS,    ///< which, x, y, cos, sin, scale_x, scale_y; and `outlines`
};

/// Floats, or for layers, ids and `which` 32-bit words, anywhere in the game's memory.
typedef struct graze_column {
  const void* first;
  /// The bytes from one value to the next. With 0, one value stands for all.
  size_t stride;
} graze_column;

// Initialisers for a `graze_column`: a member of an array of structs, as in
// `GRAZE_MEMBER(enemies, position.x)`; a plain array; and one variable for all.
// clang-format off
#define GRAZE_MEMBER(structs, member) {&(structs)->member, sizeof *(structs)}
#define GRAZE_ARRAY(values) {(values), sizeof *(values)}
#define GRAZE_FOR_ALL(variable) {&(variable), 0}
// clang-format on

/// One shape. Only the member that `kind` names is read.
typedef struct graze_shape {
  graze_kind kind;
  graze_rect rect;
  graze_circle circle;
  graze_placed placed;
  graze_capsule capsule;
  graze_posed posed;
} graze_shape;

/// `count` shapes in the game's own arrays. Only the columns of that `kind` are read.
typedef struct graze_view {
  graze_kind kind;
  size_t count;
  /// Rects.
  const float *min_x, *min_y, *max_x, *max_y;
  /// Circles and proxies.
  const float *x, *y;
  /// Circles. If `radius` is null, all have `shared_radius`.
  const float* radius;
  float shared_radius;
  /// Proxies.
  const graze_proxies* proxies;
  const uint32_t* which;
  /// One word of bits per shape. If null, every shape is on every layer.
  const uint32_t* layers;
  /// The `_COLUMNS` kinds. One more column than the kind takes gives the layers.
  const graze_column* columns;
  size_t column_count;
  /// `GRAZE_OUTLINE_COLUMNS`.
  const graze_outlines* outlines;
} graze_view;

/// A grid of tiles over the game's tile array, stored row after row.
typedef struct graze_tiles {
  const void* cells;
  /// 1, 2 or 4.
  size_t cell_bytes;
  size_t columns, rows;
  /// {0, 0} means {1, 1}. A negative height lays rows towards -y.
  graze_vec2 tile_size;
  /// The outer corner of the first cell.
  graze_vec2 origin;
  /// The layer bits of each cell *value*. Without any, 0 is empty and the rest are on every layer.
  const uint32_t* layers;
  size_t layer_count;
  /// Whether cells of 1 or 2 bytes are signed. A cell of -1 is empty, if it is signed or has 4
  /// bytes.
  bool signed_cells;
  /// Null, or the outline of each value, measured from the cell's min corner. A value without one,
  /// or with one of no points, is the whole cell.
  const graze_outlines* outlines;
  /// Whether the top four bits of a 4-byte cell are the flags of the Tiled editor.
  bool tiled_flips;
  /// The size of each value's image, within which `tiled_flips` mirror its outline. An image shares
  /// its cell's bottom left corner. A value with no size, or with {0, 0}, has that of the cell.
  const graze_vec2* image_sizes;
  size_t image_size_count;
} graze_tiles;

/// What a shape is tested against. Set exactly one of the first four, or `level`.
typedef struct graze_targets {
  const graze_shape* shape;
  const graze_view* view;
  const graze_tiles* tiles;
  const graze_index* index;
  /// A target is seen if it is on some layer besides these. So `~mask` sees those of `mask`.
  uint32_t ignore;
  /// Null, or the index of a target to leave out, such as the query shape itself.
  const uint32_t* skip;
  /// For the `_each` calls: shape or point `i` leaves out target `i`.
  bool skip_self;
  const graze_level* level;
} graze_targets;

/// The rect of a cell, empty or not.
GRAZE_API graze_status graze_tile_rect(const graze_tiles* tiles, size_t cell, graze_rect* out);

// ---- One pair ----

typedef int32_t graze_axis;
enum { GRAZE_HORIZONTAL, GRAZE_VERTICAL };

/// Touching is not overlapping, and an invalid shape overlaps nothing.
GRAZE_API graze_status graze_overlaps(const graze_shape* a, const graze_shape* b, bool* out);
GRAZE_API graze_status graze_contains(const graze_shape* shape, graze_vec2 point, bool* out);
GRAZE_API graze_status graze_distance(const graze_shape* shape, graze_vec2 point, float* out);
/// For an invalid shape, `min > max`.
GRAZE_API graze_status graze_shape_bounds(const graze_shape* shape, graze_rect* out);
/// Lists the edges of the shape's true outline, ring by ring.
GRAZE_API graze_status graze_boundary(const graze_shape* shape, graze_capsule* out, size_t capacity,
                                      size_t* count);
/// Moves the shape, rounding as a contact's `push` and a hit's `travel` expect.
GRAZE_API graze_status graze_translate(graze_shape* shape, graze_vec2 offset);

GRAZE_API graze_rect graze_rect_from_xywh(float x, float y, float w, float h);
GRAZE_API graze_vec2 graze_rect_overlap_depth(graze_rect a, graze_rect b);
GRAZE_API graze_vec2 graze_nearest_point(graze_vec2 point, graze_rect rect);
GRAZE_API graze_axis graze_penetration_axis(graze_circle ball, graze_rect rect);

// ---- Batches ----

/// Lists the targets that `shape` overlaps, ascending.
GRAZE_API graze_status graze_query(const graze_shape* shape, const graze_targets* targets,
                                   uint32_t* out, size_t capacity, size_t* count);
/// Lists the targets that contain the point, ascending; in a seam, the lowest index there.
GRAZE_API graze_status graze_query_point(graze_vec2 point, const graze_targets* targets,
                                         uint32_t* out, size_t capacity, size_t* count);
GRAZE_API graze_status graze_any(const graze_shape* shape, const graze_targets* targets, bool* out);
GRAZE_API graze_status graze_count(const graze_shape* shape, const graze_targets* targets,
                                   size_t* out);
/// The lowest index, or `GRAZE_NO_INDEX`.
GRAZE_API graze_status graze_first(const graze_shape* shape, const graze_targets* targets,
                                   uint32_t* out);

// These test `a[i]` against `b[i]`, and ignore layers.
GRAZE_API graze_status graze_overlaps_each(const graze_view* a, const graze_view* b, uint8_t* out,
                                           size_t capacity);
/// Both views hold rects.
GRAZE_API graze_status graze_depth_each(const graze_view* a, const graze_view* b, graze_vec2* out,
                                        size_t capacity);
/// Here and below, `a` holds circles and `b` rects.
GRAZE_API graze_status graze_nearest_point_each(const graze_view* a, const graze_view* b,
                                                graze_vec2* out, size_t capacity);
GRAZE_API graze_status graze_penetration_axis_each(const graze_view* a, const graze_view* b,
                                                   graze_axis* out, size_t capacity);

// ---- Proxies and baking ----

enum { GRAZE_RGBA8, GRAZE_ALPHA8 };

/// A sprite in the game's memory, top row first.
typedef struct graze_image {
  const void* bytes;
  /// How many `bytes` there are.
  size_t size;
  uint32_t width, height;
  /// `GRAZE_RGBA8` or `GRAZE_ALPHA8`.
  int32_t format;
  /// Bytes from one row to the next. 0 means that rows have no padding.
  size_t stride;
} graze_image;

enum { GRAZE_TIGHT, GRAZE_BANDS };

typedef struct graze_bake_options {
  /// Up to 1024. 0 means 16.
  uint32_t max_boxes;
  /// A texel is solid when its alpha is above this.
  uint8_t alpha_threshold;
  /// `GRAZE_TIGHT` or `GRAZE_BANDS`.
  int32_t method;
} graze_bake_options;

// These add to the table, and put the number of the first new proxy in `*added` unless that is
// null. On an error they add nothing.
GRAZE_API graze_status graze_proxies_add(graze_proxies* proxies, const graze_rect* boxes,
                                         size_t count, uint32_t* added);
/// A copy mirrored about the origin: with `GRAZE_HORIZONTAL`, x becomes -x.
GRAZE_API graze_status graze_proxies_add_flipped(graze_proxies* proxies, uint32_t which,
                                                 graze_axis axis, uint32_t* added);
GRAZE_API graze_status graze_proxies_add_scaled(graze_proxies* proxies, uint32_t which,
                                                float factor, uint32_t* added);
GRAZE_API graze_status graze_proxies_add_translated(graze_proxies* proxies, uint32_t which,
                                                    graze_vec2 offset, uint32_t* added);
GRAZE_API graze_status graze_bake(graze_proxies* proxies, const graze_image* image,
                                  const graze_bake_options* options, uint32_t* added);
/// Adds `count` proxies: the sprite turned about `pivot` in equal steps, clockwise on a screen.
GRAZE_API graze_status graze_bake_rotations(graze_proxies* proxies, const graze_image* image,
                                            uint32_t count, graze_vec2 pivot,
                                            const graze_bake_options* options, uint32_t* added);

GRAZE_API graze_status graze_solid_texels(const graze_image* image, uint8_t alpha_threshold,
                                          uint32_t* out);
GRAZE_API graze_status graze_proxies_size(const graze_proxies* proxies, size_t* out);
/// Lists the boxes of one proxy.
GRAZE_API graze_status graze_proxies_boxes(const graze_proxies* proxies, uint32_t which,
                                           graze_rect* out, size_t capacity, size_t* count);
GRAZE_API graze_status graze_proxies_bounds(const graze_proxies* proxies, uint32_t which,
                                            graze_rect* out);
GRAZE_API graze_status graze_proxies_area(const graze_proxies* proxies, uint32_t which, float* out);

// ---- Outlines ----

/// The same bits everywhere.
GRAZE_API graze_rotation graze_rotation_from_angle(float radians);

// These add to the table, as those for proxies do.
/// Either winding, and concave too. One that crosses itself is an error.
GRAZE_API graze_status graze_outlines_add_polygon(graze_outlines* outlines,
                                                  const graze_vec2* points, size_t count,
                                                  float radius, uint32_t* added);
/// An open line. With one point it is a circle, and with two a capsule.
GRAZE_API graze_status graze_outlines_add_chain(graze_outlines* outlines, const graze_vec2* points,
                                                size_t count, float radius, uint32_t* added);
/// Ring `i` has the next `ring_sizes[i]` of the points. What an odd number of rings enclose is
/// solid.
GRAZE_API graze_status graze_outlines_add_region(graze_outlines* outlines, const graze_vec2* points,
                                                 const size_t* ring_sizes, size_t ring_count,
                                                 uint32_t* added);
/// Centred on the origin, as is the box.
GRAZE_API graze_status graze_outlines_add_ellipse(graze_outlines* outlines, float width,
                                                  float height, uint32_t* added);
GRAZE_API graze_status graze_outlines_add_box(graze_outlines* outlines, float width, float height,
                                              uint32_t* added);
GRAZE_API graze_status graze_outlines_add_proxy(graze_outlines* outlines,
                                                const graze_proxies* proxies, uint32_t which,
                                                uint32_t* added);
/// Earlier outlines of the same table, as one.
GRAZE_API graze_status graze_outlines_add_joined(graze_outlines* outlines, const uint32_t* which,
                                                 size_t count, uint32_t* added);

/// Outlines of any table, each in its pose, as one.
GRAZE_API graze_status graze_outlines_add_posed(graze_outlines* outlines, const graze_posed* posed,
                                                size_t count, uint32_t* added);

typedef struct graze_trace_options {
  /// The most corners over all rings, from 4 on. 0 means 32.
  uint32_t max_points;
  /// A texel is solid when its alpha is above this.
  uint8_t alpha_threshold;
} graze_trace_options;

/// Adds polygons that cover every solid texel.
GRAZE_API graze_status graze_trace(graze_outlines* outlines, const graze_image* image,
                                   const graze_trace_options* options, uint32_t* added);

GRAZE_API graze_status graze_outlines_size(const graze_outlines* outlines, size_t* out);

// ---- Pairs ----

typedef struct graze_pair {
  uint32_t a, b;
} graze_pair;

typedef struct graze_pair_options {
  /// Saves the sort. The order is still the same on every back end.
  bool unsorted;
  /// Where the search gives up, with `GRAZE_TOO_MANY_PAIRS`. 0 means 2^24.
  size_t max_pairs;
  /// The most pairs that one shape may be in. 0 means no limit.
  size_t max_partners;
  /// Null, or one word per shape of `a` and of `b`. Two shapes pair only if each one's mask shares
  /// a bit with the other's layers.
  const uint32_t *masks, *masks_b;
  /// For masks in structs: the bytes from one word to the next. 0 means a plain array.
  size_t masks_stride, masks_b_stride;
} graze_pair_options;

/// Lists the overlaps between two views or, if `b` is null, within `a`.
GRAZE_API graze_status graze_find_pairs(graze_finder* finder, const graze_view* a,
                                        const graze_view* b, const graze_pair_options* options,
                                        graze_pair* out, size_t capacity, size_t* count);

/// Shapes, and how far each moves in this frame.
typedef struct graze_movers {
  const graze_view* shapes;
  /// Null for 0.
  const graze_column *delta_x, *delta_y;
} graze_movers;

/// Two shapes that meet on their way, with the `t` and `normal` of the hit of `a` on `b`.
typedef struct graze_swept_pair {
  uint32_t a, b;
  float t;
  graze_vec2 normal;
} graze_swept_pair;

/// Lists the pairs that meet between `a` and `b` or, if `b` is null, within `a`. Sorted, they are
/// by `a`, `t` and `b`. `max_partners` keeps the earliest of each `a`.
GRAZE_API graze_status graze_find_swept(graze_finder* finder, const graze_movers* a,
                                        const graze_movers* b, const graze_pair_options* options,
                                        graze_swept_pair* out, size_t capacity, size_t* count);

/// Gives each shape the push that takes it out of the others. A null `inverse_mass` is 1 for all.
GRAZE_API graze_status graze_separate(graze_finder* finder, const graze_view* shapes,
                                      const graze_column* inverse_mass, graze_vec2* out,
                                      size_t capacity);

/// Work that is cut into numbered parts.
typedef struct graze_job graze_job;
GRAZE_API void graze_job_run(const graze_job* job, uint32_t number);

/// The game's job system.
typedef struct graze_executor {
  /// Calls `graze_job_run` for each number below `jobs`, in any order and on any threads, and
  /// returns when all have.
  void (*run)(void* context, uint32_t jobs, const graze_job* job);
  void* context;
} graze_executor;

/// Has the finder run large inputs as jobs, with the same results. It copies the struct; null for
/// none.
GRAZE_API graze_status graze_finder_set_executor(graze_finder* finder,
                                                 const graze_executor* executor);

typedef int32_t graze_event;
enum { GRAZE_ENTERED, GRAZE_STAYED, GRAZE_EXITED };

/// Takes a frame's pairs, and the game's id for each shape. For one view, `ids_b` is null.
GRAZE_API graze_status graze_tracker_update(graze_tracker* tracker, const graze_pair* pairs,
                                            size_t pair_count, const graze_column* ids,
                                            size_t id_count, const graze_column* ids_b,
                                            size_t id_count_b);
/// Takes the hits of one shape's `graze_query`. An event's `a` is `id` and its `b` from `ids`.
GRAZE_API graze_status graze_tracker_update_hits(graze_tracker* tracker, uint32_t id,
                                                 const uint32_t* hits, size_t hit_count,
                                                 const graze_column* ids, size_t id_count);
/// Lists pairs of ids, sorted.
GRAZE_API graze_status graze_tracker_events(const graze_tracker* tracker, graze_event event,
                                            graze_pair* out, size_t capacity, size_t* count);
/// For rollback. After a failed allocation, `to` is empty.
GRAZE_API graze_status graze_tracker_copy(graze_tracker* to, const graze_tracker* from);

// ---- The index ----

typedef struct graze_neighbor {
  uint32_t index;
  float distance;
} graze_neighbor;

/// Replaces the contents with a copy of the view. After a failed allocation the index is empty.
GRAZE_API graze_status graze_index_build(graze_index* index, const graze_view* shapes);
/// The same, but faster while the shapes keep their indices and move little.
GRAZE_API graze_status graze_index_refit(graze_index* index, const graze_view* shapes);
GRAZE_API graze_status graze_index_size(const graze_index* index, size_t* out);

// ---- A whole view against targets, and nearest neighbours ----

/// Lists every overlap, sorted: `a` indexes `shapes`. Unlike other `_each` calls, it may truncate.
GRAZE_API graze_status graze_query_each(const graze_view* shapes, const graze_targets* targets,
                                        graze_pair* out, size_t capacity, size_t* count);
GRAZE_API graze_status graze_any_each(const graze_view* shapes, const graze_targets* targets,
                                      uint8_t* out, size_t capacity);
GRAZE_API graze_status graze_count_each(const graze_view* shapes, const graze_targets* targets,
                                        uint32_t* out, size_t capacity);
GRAZE_API graze_status graze_first_each(const graze_view* shapes, const graze_targets* targets,
                                        uint32_t* out, size_t capacity);

/// Fills `out[0]` to `out[k - 1]` with the closest shapes within `range`, which may be `INFINITY`,
/// closest first. `*count` gets how many there are; the other entries get `GRAZE_NO_INDEX`.
GRAZE_API graze_status graze_nearest(graze_vec2 point, const graze_targets* targets, float range,
                                     size_t k, graze_neighbor* out, size_t* count);
/// The same for each point, into `out[i * k]` onwards.
GRAZE_API graze_status graze_nearest_each(const graze_column* x, const graze_column* y,
                                          size_t point_count, const graze_targets* targets,
                                          float range, size_t k, graze_neighbor* out,
                                          size_t capacity);

/// With no answer, `index` is `GRAZE_NO_INDEX`, `distance` is infinite, and the points are zeros.
typedef struct graze_closest {
  float distance;
  graze_vec2 on_a, on_b;
  uint32_t index;
} graze_closest;

/// The nearest points of a shape and the closest target within `range`, which may be `INFINITY`.
GRAZE_API graze_status graze_find_closest(const graze_shape* shape, const graze_targets* targets,
                                          float range, graze_closest* out);
GRAZE_API graze_status graze_find_closest_each(const graze_view* shapes,
                                               const graze_targets* targets, float range,
                                               graze_closest* out, size_t capacity);

// ---- Contacts, sweeps and rays ----

/// All zeros if the shapes do not overlap; otherwise `depth > 0`.
typedef struct graze_contact {
  /// The unit direction in which `a` leaves `b`.
  graze_vec2 normal;
  float depth;
  /// Moving `a` by this always separates the two.
  graze_vec2 push;
} graze_contact;

GRAZE_API graze_status graze_find_contact(const graze_shape* a, const graze_shape* b,
                                          graze_contact* out);
/// The shortest push that takes a shape out of all the targets.
GRAZE_API graze_status graze_find_contact_with(const graze_shape* shape,
                                               const graze_targets* targets, graze_contact* out);
/// A point in both shapes if they are `*overlapping`, and otherwise zeros.
GRAZE_API graze_status graze_contact_point(const graze_shape* a, const graze_shape* b,
                                           graze_vec2* out, bool* overlapping);
/// One contact per pair. If `b` is null, the pairs lie within `a`.
GRAZE_API graze_status graze_find_contact_each(const graze_view* a, const graze_view* b,
                                               const graze_pair* pairs, size_t pair_count,
                                               graze_contact* out, size_t capacity);

typedef struct graze_manifold_point {
  /// Midway between the two surfaces.
  graze_vec2 at;
  /// Negative where they overlap.
  float gap;
  /// Unique within the pair, and unchanged while the same corners and edges meet.
  uint32_t id;
} graze_manifold_point;

/// One place where two shapes overlap or come close.
typedef struct graze_manifold {
  uint32_t a, b;
  /// From `b` towards `a`.
  graze_vec2 normal;
  uint32_t count;
  graze_manifold_point points[2];
} graze_manifold;

/// Lists the manifolds of the pairs, in their order, with the points whose `gap < margin`. If `b`
/// is null, the pairs lie within `a`.
GRAZE_API graze_status graze_manifolds(const graze_view* a, const graze_view* b,
                                       const graze_pair* pairs, size_t pair_count, float margin,
                                       graze_manifold* out, size_t capacity, size_t* count);
/// Lists those of each shape with the targets, sorted by `a` and `b`. It may truncate.
GRAZE_API graze_status graze_manifolds_each(const graze_view* shapes, const graze_targets* targets,
                                            float margin, graze_manifold* out, size_t capacity,
                                            size_t* count);

/// After a miss, `index` is `GRAZE_NO_INDEX`, `t` is 1, `travel` is the whole move, and the rest is
/// zero. So `travel` can always be added. A delta that is not finite gives no travel.
typedef struct graze_hit {
  /// The fraction of `delta` covered before the hit.
  float t;
  graze_vec2 normal, point;
  /// Moving the shape by this leaves it clear of every target, unless `started_inside`.
  graze_vec2 travel;
  uint32_t index;
  bool started_inside;
} graze_hit;

/// The first hit of a shape that moves by `delta`.
GRAZE_API graze_status graze_sweep(const graze_shape* shape, graze_vec2 delta,
                                   const graze_targets* targets, graze_hit* out);
/// Lists one hit per target on the way, in order.
GRAZE_API graze_status graze_sweep_all(const graze_shape* shape, graze_vec2 delta,
                                       const graze_targets* targets, graze_hit* out,
                                       size_t capacity, size_t* count);
GRAZE_API graze_status graze_sweep_each(const graze_view* shapes, const graze_column* delta_x,
                                        const graze_column* delta_y, const graze_targets* targets,
                                        graze_hit* out, size_t capacity);
/// At time t a shape is turned by `t * turn` radians about `pivot`, and moved by `t * delta`.
typedef struct graze_motion {
  graze_vec2 delta;
  float turn;
  graze_vec2 pivot;
} graze_motion;

/// The first hit of a shape that turns as it moves. The targets stand still.
GRAZE_API graze_status graze_time_of_impact(const graze_shape* shape, const graze_motion* motion,
                                            const graze_targets* targets, graze_hit* out);
/// The same for two shapes that both move.
GRAZE_API graze_status graze_time_of_impact_pair(const graze_shape* a, const graze_motion* motion_a,
                                                 const graze_shape* b, const graze_motion* motion_b,
                                                 graze_hit* out);

GRAZE_API graze_status graze_raycast(graze_vec2 origin, graze_vec2 delta,
                                     const graze_targets* targets, graze_hit* out);
GRAZE_API graze_status graze_raycast_all(graze_vec2 origin, graze_vec2 delta,
                                         const graze_targets* targets, graze_hit* out,
                                         size_t capacity, size_t* count);
GRAZE_API graze_status graze_raycast_each(const graze_column* x, const graze_column* y,
                                          const graze_column* delta_x, const graze_column* delta_y,
                                          size_t ray_count, const graze_targets* targets,
                                          graze_hit* out, size_t capacity);

/// False if the line passes through a target, ends in one, runs along a seam, or slips between two
/// that touch at a corner.
GRAZE_API graze_status graze_visible(graze_vec2 from, graze_vec2 to, const graze_targets* targets,
                                     bool* out);
GRAZE_API graze_status graze_visible_each(const graze_column* from_x, const graze_column* from_y,
                                          const graze_column* to_x, const graze_column* to_y,
                                          size_t line_count, const graze_targets* targets,
                                          uint8_t* out, size_t capacity);

// ---- Sliding ----

/// One group of things that stop a sliding box.
typedef struct graze_obstacles {
  graze_targets rects;
  /// These stop only a box that comes down on their top.
  bool one_way;
  /// Null, or for each rect how far it moved this frame to get where it is.
  const graze_vec2* moved;
} graze_obstacles;

typedef struct graze_slide_options {
  /// For screen coordinates, where up is towards -y.
  bool y_down;
  /// Ignore one-way obstacles during this move.
  bool drop_through;
} graze_slide_options;

typedef struct graze_slide_result {
  /// The box overlaps no solid obstacle here, unless `crushed`.
  graze_vec2 position;
  bool on_floor, on_ceiling, on_wall_left, on_wall_right, crushed;
  /// What it stands on most, or `GRAZE_NO_INDEX`.
  uint32_t floor_group, floor_index;
} graze_slide_result;

/// Moves the box whose min corner is `position` by `delta`, sliding along what it meets.
GRAZE_API graze_status graze_slide(graze_vec2 position, graze_vec2 size, graze_vec2 delta,
                                   const graze_obstacles* groups, size_t group_count,
                                   const graze_slide_options* options, graze_slide_result* out);

/// One group of things that stop a body.
typedef struct graze_solids {
  /// For a body that is among them, set their `skip` or `skip_self`.
  const graze_targets* shapes;
  /// These stop only a body that comes down on a floor of theirs.
  bool one_way;
  /// Null, or how far each shape moved in this frame to get where it is.
  const graze_column *moved_x, *moved_y;
  /// Null, or the radians by which each turned to get there, and how far its surface moved along
  /// itself.
  const graze_column *turned, *belt;
} graze_solids;

/// As `graze::MoveOptions`.
typedef struct graze_move_options {
  /// For screen coordinates, where up is towards -y.
  bool y_down;
  /// Every surface is a wall.
  bool top_down;
  /// Ignore one-way solids during this move.
  bool drop_through;
  /// The steepest floor, as rise over run. 0 stands for 1.2; for level floors only, give 1e-9.
  float max_slope;
  float step_height, snap_distance, corner_nudge;
  /// If not zero, the direction that is up.
  graze_vec2 up_direction;
  /// The opposite of `slide_on_ceiling`: a ceiling ends a rise, and deflects no body sideways.
  bool stop_at_ceiling;
} graze_move_options;

typedef struct graze_move_hit {
  /// The group's place in the list, and the solid's index within it.
  uint32_t group, index;
  graze_vec2 normal;
} graze_move_hit;

/// As `graze::MoveResult`.
typedef struct graze_move_result {
  /// Moved by this, the body overlaps no solid, unless `crushed`.
  graze_vec2 travel;
  bool on_floor, on_wall, on_ceiling, crushed;
  graze_vec2 floor_normal, wall_normal;
  bool on_wall_left, on_wall_right;
  /// What it stands on most, or `GRAZE_NO_INDEX`.
  uint32_t floor_group, floor_index;
  /// The first solids that stopped or turned it, in order. The rest of `hits` means nothing.
  uint32_t hit_count;
  graze_move_hit hits[8];
  /// How far the floor carried the body, with any belt.
  graze_vec2 floor_motion;
} graze_move_result;

/// Moves a body by `delta`, along what it meets. It takes at most 32 groups.
GRAZE_API graze_status graze_move_and_slide(const graze_shape* shape, graze_vec2 delta,
                                            const graze_solids* groups, size_t group_count,
                                            const graze_move_options* options,
                                            graze_move_result* out);
/// The same for each of the movers.
GRAZE_API graze_status graze_move_and_slide_each(const graze_movers* bodies,
                                                 const graze_solids* groups, size_t group_count,
                                                 const graze_move_options* options,
                                                 graze_move_result* out, size_t capacity);

/// The bits of `graze_move_columns::flags`.
enum {
  GRAZE_ON_FLOOR = 1,
  GRAZE_ON_WALL = 2,
  GRAZE_ON_CEILING = 4,
  GRAZE_CRUSHED = 8,
  GRAZE_ON_WALL_LEFT = 16,
  GRAZE_ON_WALL_RIGHT = 32
};

/// Arrays for the short results of a batch of moves. `flags` may be null.
typedef struct graze_move_columns {
  float *travel_x, *travel_y;
  uint8_t* flags;
} graze_move_columns;

/// As `graze_move_and_slide_each`, and faster for a crowd. Each array has room for `capacity`.
GRAZE_API graze_status graze_move_and_slide_columns(const graze_movers* bodies,
                                                    const graze_solids* groups, size_t group_count,
                                                    const graze_move_options* options,
                                                    const graze_move_columns* out, size_t capacity);

// ---- Levels ----

// <graze/level_file.h> reads them from files.

/// Layer bits. A shape with the second and without the first is one-way for a move.
#define GRAZE_SOLID 0x40000000U
#define GRAZE_ONE_WAY 0x80000000U

/// Selectors, such as "layer=walls" and "class=plank".
typedef struct graze_selectors {
  const char* const* solid;
  size_t solid_count;
  const char* const* one_way;
  size_t one_way_count;
} graze_selectors;

/// A `view` or `tiles` for a level to copy.
typedef struct graze_level_part {
  const graze_view* view;
  const graze_tiles* tiles;
  bool one_way;
  /// Null, or the name of its layer.
  const char* layer;
} graze_level_part;

/// What an index of a level stands for, as in `graze::LevelSource`. Its texts belong to the level.
typedef struct graze_source {
  const char *layer, *group, *name, *class_name;
  uint32_t id, layers;
  graze_vec2 position;
  bool is_tile;
  int32_t column, row;
  uint32_t tile;
  /// The smallest rect round its shape.
  graze_rect bounds;
} graze_source;

/// Indices number the shapes of the views first, and then the cells of each map.
GRAZE_API graze_status graze_level_create(const graze_level_part* parts, size_t count,
                                          graze_level** out);
/// Makes a copy with the same indices and other solids.
GRAZE_API graze_status graze_level_select(const graze_level* level,
                                          const graze_selectors* selectors, graze_level** out);
GRAZE_API void graze_level_destroy(graze_level* level);

GRAZE_API graze_status graze_level_size(const graze_level* level, size_t* out);
GRAZE_API graze_status graze_level_source(const graze_level* level, size_t index,
                                          graze_source* out);
/// The value of a property, which belongs to the level; null if there is none.
GRAZE_API graze_status graze_level_property(const graze_level* level, size_t index,
                                            const char* name, const char** out);
/// Lists the edges of the shape at an index.
GRAZE_API graze_status graze_level_boundary(const graze_level* level, size_t index,
                                            graze_capsule* out, size_t capacity, size_t* count);
/// Lists the objects and tiles that a selector matches, solid or not, ascending.
GRAZE_API graze_status graze_level_find(const graze_level* level, const char* selector,
                                        uint32_t* out, size_t capacity, size_t* count);
/// The cell of a tile layer that holds a point, or `GRAZE_NO_INDEX`.
GRAZE_API graze_status graze_level_cell_at(const graze_level* level, const char* layer,
                                           graze_vec2 point, uint32_t* out);
GRAZE_API graze_status graze_level_set_tile(graze_level* level, size_t index, uint32_t value);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif
