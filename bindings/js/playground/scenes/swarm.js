/** @type {Scene} */
export default (graze, { pen, width, height, pointer }) => {
  const count = 5000;
  const x = new Float32Array(count).map(() => Math.random() * width);
  const y = new Float32Array(count).map(() => Math.random() * height);
  const crowd = graze.circles(x, y, 2.2);

  const rocks = [
    { x: 170, y: 150, r: 46 },
    { x: 450, y: 170, r: 32 },
    { x: 340, y: 340, r: 56 },
  ];
  const walls = graze.circles(
    graze.column(rocks, "x"),
    graze.column(rocks, "y"),
    graze.column(rocks, "r"),
  );
  const [dx, dy] = [x.slice(), y.slice()];
  let time = 0;

  return () => {
    time += 0.008;
    const goal = pointer.down
      ? pointer
      : {
          x: 320 + 150 * Math.cos(time),
          y: 240 + 70 * Math.sin(2 * time),
        };

    // Each heads for the goal, and out of its neighbours.
    const start = performance.now();
    const push = graze.separate(crowd);
    for (let i = 0; i < count; i++) {
      const pace =
        0.7 / Math.max(30, Math.hypot(goal.x - x[i], goal.y - y[i]));
      dx[i] = (goal.x - x[i]) * pace + push[2 * i];
      dy[i] = (goal.y - y[i]) * pace + push[2 * i + 1];
    }
    const { travel } = graze.moveAndSlideEach(crowd, dx, dy, walls, {
      topDown: true,
    });
    const sees = graze.visibleEach(x, y, goal.x, goal.y, walls);
    const spent = performance.now() - start;

    for (let i = 0; i < count; i++) {
      x[i] += travel[2 * i];
      y[i] += travel[2 * i + 1];
      // One that arrives starts again from outside.
      if (Math.hypot(goal.x - x[i], goal.y - y[i]) < 20) {
        x[i] = Math.random() * width;
        y[i] = Math.random() < 0.5 ? 0 : height;
      }
    }
    ["#7c8aa580", "#3b76f0"].forEach((colour, seen) => {
      pen.fillStyle = colour;
      for (let i = 0; i < count; i++) {
        if (sees[i] === seen)
          pen.fillRect(x[i] - 1.3, y[i] - 1.3, 2.6, 2.6);
      }
    });
    for (const disc of [...rocks, { ...goal, r: 7 }]) {
      pen.fillStyle = rocks.includes(disc) ? "#64748b" : "#f97316";
      pen.beginPath();
      pen.arc(disc.x, disc.y, disc.r, 0, 2 * Math.PI);
      pen.fill();
    }
    return `${count} bodies in ${spent.toFixed(1)} ms`;
  };
};
