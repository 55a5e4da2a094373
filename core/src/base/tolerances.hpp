#pragma once

// The library's shared allowances for rounding, each with its derivation. Only `touching`, `flat`
// and welding change what overlaps. The others widen a search, or size the first step of a nudge
// that the exact test then checks. The kernels include this file too, so it holds only constants.

namespace graze::tolerance {

/// One float operation is off by at most this share of its result.
inline constexpr float rounding = 0x1p-24F;
/// The least positive float. A result that underflows is off by at most half of it.
inline constexpr float least_float = 0x1p-149F;

// ---- Culling boxes

/// An edge made in up to three operations is off by at most 3 `rounding` of the largest operand.
inline constexpr float edge = 4 * rounding;
/// The square of a length below this rounds to 0, so the circle test cannot tell it from none.
inline constexpr float vanishing_length = 0x1p-75F;
/// Even the sum of two radii up to this has no square, so such circles need no box beyond a point.
inline constexpr float vanishing_radius = vanishing_length / 2;
/// The circle test rounds the sum of the radii, two differences, three squares and their sum.
/// Together that moves the rim by under 4 `rounding` of the radius; this is four times as much.
inline constexpr float rim = 16 * rounding;

// ---- Culling by time and by distance

/// A time or a squared distance in lanes takes about six operations, and the shape that it stands
/// for up to four more. This share of the result, or of a coordinate, is six times their error.
inline constexpr float culling = 64 * rounding;
/// A margin for shapes at the origin, where a share of the coordinates is nothing. It is far above
/// `vanishing_length`, and its square is still a normal float.
inline constexpr float least_margin = 0x1p-60F;
/// A move below this share of its margin stays inside the margin, and may count as that much.
inline constexpr float negligible_move = 1.0F / 8;
/// Kernels count a whole move as this much time. Dividing it by any move from the least negligible
/// one (2^-63) to the largest float (2^128) gives a normal float, which 1 / move would not.
inline constexpr float whole_move = 0x1p60F;
/// A few operations in double, with room for cancellation, as a share of their result. It is 2^-16
/// of a float's own rounding, so it rarely changes what a bound rounds to.
inline constexpr double in_double = 0x1p-40;

/// Kernels leave numbers from here on to scalar code, as their products may overflow.
inline constexpr float usual_number = 0x1p60F;

/// Stands for an extent of 0 in a division. Grids have at most 2^24 cells, so the quotient is
/// finite.
inline constexpr float least_extent = 1e-30F;

// ---- Shapes that turn

/// A gap between two parts takes about ten operations in double, from their points and poses.
/// Within this share of those numbers, over ten times their error, the parts touch. So an edge that
/// two turned shapes share is no overlap. It is 2^-22 of a float's own rounding.
inline constexpr double touching = 0x1p-46;
/// A cross product of two differences in double is off by under this share of its two terms.
inline constexpr double parallel = 0x1p-50;
/// A hit counts as on a corner within this many times the gap that counts as touching.
inline constexpr double corner_width = 64;
/// A scale below this share of the other, or a radius below this share of a turned shape's size,
/// leaves two sides that cannot be told apart. It counts as 0.
inline constexpr double flat = corner_width * touching;
/// The fast path for convex pairs trusts the sign of a gap from this share of the pair's size on.
/// That covers the reference's `touching`, and a radius that it drops as `flat`.
inline constexpr double beyond_doubt = 4 * flat;
/// A right angle from `std::cos` in float is off by up to about this many radians. Seams between
/// turned shapes are that share of their size wide.
inline constexpr double turned_seam = 8 * rounding;
/// Hits whose times round alike are on one surface, up to this share of the shapes' sizes apart.
inline constexpr double most_tied = 0x1p-12;
/// Two normals are equally vertical if their y differ by no more than this. Where the floats of a
/// hit are coarse, the normals of round corners are no surer.
inline constexpr double level_normals = 0x1p-12;
/// The angle beside a ray at which to look for solids: far above any slack, and below any corner.
inline constexpr double beside_ray = 0x1p-10;
/// Two faces may lie on each other only if they differ by less than this many radians. At a larger
/// angle a short face is near a line only because it is short.
inline constexpr double flush_slope = 0x1p-8;

/// The tolerance of `time_of_impact`, as a share of the size of the two parts.
inline constexpr double impact = 0x1p-12;

/// Stands for an infinite edge or radius. It is far beyond every float, and its square is finite.
inline constexpr double endless = 0x1p200;
/// In lanes a turned point is off by 4 `rounding` of its shape's size, an edge by twice that, and
/// their cross product by 64 `rounding` of the product of the sizes. This is twice as much.
inline constexpr float separation = 128 * rounding;
/// Two axes that tie in lanes count as one if their dot product is this close to 1. Either is then
/// the answer to within rounding, as for two faces that lie flat on each other.
inline constexpr float same_axis = 1 - 0x1p-12F;

/// (cos, sin) counts as a rotation if its squared length is this close to 1. That moves a point by
/// a small part of `separation`.
inline constexpr float unit_rotation = 16 * rounding;
/// Lanes judge only pairs whose size is between this and its inverse, whose squares are ordinary.
inline constexpr float least_size = 0x1p-30F;
/// The same for the size and the scales of a pair in the full SAT, which squares their products.
inline constexpr float least_pose = 0x1p-24F;

// ---- Nudges, which double until the float test agrees

/// The first lengthening of a push, as a share of the coordinate: a quarter to a half of its ulp.
inline constexpr double push_step = rounding / 2;
/// The first shortening of a travel, likewise. It is smaller, as a share of the time is added.
inline constexpr double travel_step = rounding / 4;
/// A point that rounding put inside a circle is out after this many steps, each of one `rounding`
/// of its coordinates and of the radius.
inline constexpr int rim_steps = 4;
/// The last float below 1: the time of a hit that only the rounded end of a move makes.
inline constexpr float last_time = 1 - rounding;

// ---- The mover

/// The skin of a body is this share of its coordinates. A gap between two rounded edges, less a box
/// whose own far edge is rounded, is off by no more.
inline constexpr double skin = 4 * rounding;
/// Near the origin an edge may be the sum of numbers much larger than itself. Its coordinates count
/// as larger by this many times the body's size.
inline constexpr double seam_sizes = 16;
/// The skin takes at most this share of the body's width, so that most of the body stays solid.
inline constexpr double most_skin = 1.0 / 8;
/// In skins, the deepest that a body gets at a seam: its skin, and the seam's error on either side.
inline constexpr double deepest_in_seams = 3;
/// A body comes no closer once it is within this share of its coordinates: up to three ulps. The
/// lift that clears a surface in float leaves less, so a body at rest stays there.
inline constexpr double resting = 3 * rounding;
/// A body touches what is within this many skins: the error of a seam, on either side.
inline constexpr double touch_in_skins = 2;
/// A body is inside a solid from this many skins on. Less may be left by a gap that is too narrow.
inline constexpr double buried_in_skins = 2;
/// A look beside a corner goes this many skins, so that any real surface there is over one deep.
inline constexpr double probe_in_skins = 8;
/// A body's centre counts as a disc of this many skins, so that it cannot slip through a joint.
inline constexpr double centre_in_skins = 0.25;
/// A rect's size counts as exact if it is a multiple of this share of itself, like 12 or 0.75.
inline constexpr double round_size = 0x1p-11;
/// A game's angles are floats, so a solid's `turned` may be off by their rounding. This many
/// radians cover angles up to a thousand.
inline constexpr double reported_turn = 0x1p-13;

/// Surfaces that should be parallel differ by the rounding of their points, in radians.
inline constexpr double same_slope = 16 * rounding;

// ---- Welding the points of a polygon that crosses itself

/// A loop from 0 to 2 pi misses its start by the error of its last angle, times half the polygon's
/// extent along each axis. Each addition to an angle below 8 is off by up to 4 `rounding`, so this
/// share of the extent covers 128 additions at their worst, or pi written as 3.1416.
inline constexpr double weld_extent = 256 * rounding;
/// Scaling, turning and moving a point rounds it up to four times, and two points may be off in
/// opposite directions. As a share of the largest coordinate, this is 4 to 8 ulps.
inline constexpr double weld_coordinate = 8 * rounding;

}  // namespace graze::tolerance
