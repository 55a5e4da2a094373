/** @type {Scene} */
export default (graze, { pen, width, touches, keys }) => {
  // prettier-ignore
  const rim = [
    [248, 412], [140, 345], [140, 90], [165, 40], [220, 14],
    [420, 14], [475, 40], [500, 90], [500, 345], [392, 412],
  ];
  const walls = graze.chain(rim, 4).at(0, 0);
  const bumpers = graze.circles([245, 395, 320], [140, 140, 225], 24);
  // prettier-ignore
  const blade = graze.chain([[0, 0], [58, 0]], 7);
  const flippers = [
    { x: 246, side: 1, key: "ArrowLeft" },
    { x: 394, side: -1, key: "ArrowRight" },
  ].map((place) => ({ ...place, y: 416, tilt: 0.5, spin: 0 }));
  /** @param {(typeof flippers)[0]} flipper */
  const shapeOf = ({ x, y, side, tilt }) =>
    blade.at(x, y, { scaleX: side, angle: side * tilt });

  const ball = { x: 470, y: 300, dx: -1, dy: -13 };
  const body = () => graze.circle(ball.x, ball.y, 8);
  let [score, lost, autopilot] = [0, 0, true];

  /** The ball's first hit in this share of a frame. A flipper
   * turns by 17° a frame, so a test of overlap would miss it.
   * @param {number} share */
  function firstHit(share) {
    const delta = { x: ball.dx * share, y: ball.dy * share };
    const still = { x: 0, y: 0, turn: 0 };
    const hits = [walls, bumpers].map((what) => {
      const hit = graze.sweep(body(), delta, what);
      return hit && { ...hit, ...still, bumps: what === bumpers };
    });
    for (const flipper of flippers) {
      const { x, y } = flipper;
      const turn = flipper.side * flipper.spin;
      const hit = graze.timeOfImpact(
        body(),
        { delta },
        shapeOf(flipper),
        { turn: turn * share, pivot: { x, y } },
      );
      hits.push(hit && { ...hit, x, y, turn, bumps: false });
    }
    return hits
      .filter((hit) => hit !== null)
      .sort((a, b) => a.t - b.t)
      .at(0);
  }

  function moveBall() {
    ball.dy += 0.2;
    for (let left = 1, tries = 0; left > 0 && tries < 12; tries++) {
      const hit = firstHit(left);
      const share = left * (hit?.t ?? 1);
      ball.x += hit?.travel.x ?? ball.dx * share;
      ball.y += hit?.travel.y ?? ball.dy * share;
      for (const one of flippers) one.tilt += one.spin * share;
      left -= share;
      if (!hit) break;

      // graze rounds to floats, so the ball keeps a hair's breadth.
      const { normal, point, turn } = hit;
      ball.x += 0.01 * normal.x;
      ball.y += 0.01 * normal.y;
      // The ball rebounds from a surface that may itself be moving.
      const closing =
        (turn * (hit.y - point.y) - ball.dx) * normal.x +
        (turn * (point.x - hit.x) - ball.dy) * normal.y;
      const rebound = Math.max(0.3 * closing, hit.bumps ? 7 : 0.05);
      ball.dx += normal.x * Math.max(0, closing + rebound);
      ball.dy += normal.y * Math.max(0, closing + rebound);
      if (hit.bumps) score += 10;
    }
  }

  /** @param {import("graze2d").Shape} shape */
  function draw(shape, colour = "#7c8aa5") {
    pen.strokeStyle = colour;
    pen.lineCap = "round";
    for (const { a, b, radius } of graze.boundary(shape)) {
      pen.lineWidth = 2 * radius;
      pen.stroke(new Path2D(`M${a.x} ${a.y}L${b.x + 0.01} ${b.y}`));
    }
  }

  return () => {
    // It plays by itself until you take over.
    if (touches.length > 0 || keys.size > 0) autopilot = false;
    for (const flipper of flippers) {
      const { x, side, key, tilt } = flipper;
      const along = side * (ball.x - x);
      const raised = autopilot
        ? ball.y > 405 && along > 25 && along < 74
        : keys.has(key) ||
          keys.has(" ") ||
          touches.some((touch) => side * (width / 2 - touch.x) > 0);
      const rest = (raised ? -0.5 : 0.5) - tilt;
      flipper.spin = Math.max(-0.3, Math.min(0.3, rest));
    }
    moveBall();
    if (ball.y > 490) {
      const dx = -1 - (++lost % 4);
      Object.assign(ball, { x: 470, y: 300, dx, dy: -13 });
    }

    draw(walls);
    for (const i of [0, 1, 2]) draw(bumpers.at(i));
    for (const one of flippers) draw(shapeOf(one), "#3b76f0");
    draw(body(), "#f97316");
    return `Score ${score}, balls lost ${lost}`;
  };
};
