/** @type {Scene} */
export default (graze, { pen, width, height, pointer }) => {
  const star = Array.from({ length: 10 }, (_, i) => {
    const [r, a] = [i % 2 ? 42 : 95, (i * Math.PI) / 5];
    return [r * Math.cos(a), r * Math.sin(a)];
  });
  // prettier-ignore
  const things = [
    { x: 310, y: 230, spin: 0.3, points: star },
    { x: 205, y: 175, spin: -0.4,
      points: [[-95, -30], [95, -30], [95, 30], [-95, 30]] },
    { x: 420, y: 180, spin: 0.5,
      points: [[-70, 55], [80, 45], [0, -80]] },
    { x: 375, y: 325, spin: -0.25,
      points: [[-65, -65], [-15, -65], [-15, 15],
               [65, 15], [65, 65], [-65, 65]] },
  ];
  let time = 0;
  const shapes = graze.outlines(
    things.map((thing) => graze.polygon(thing.points)),
    things.map((_, i) => i),
    graze.column(things, "x"),
    graze.column(things, "y"),
    { angle: graze.column(things, ({ spin }) => spin * time) },
  );
  /** @type {{ index: number, x: number, y: number } | null} */
  let held = null;

  return () => {
    time += 1 / 60;
    const under = graze.nearest(pointer, shapes, { range: 20 });
    if (!pointer.down) held = null;
    else if (held) {
      // Its centre stays in view, so it can be picked up again.
      const thing = things[held.index];
      thing.x = Math.max(0, Math.min(width, pointer.x + held.x));
      thing.y = Math.max(0, Math.min(height, pointer.y + held.y));
    } else if (under) {
      const { x, y } = things[under.index];
      held = { ...under, x: x - pointer.x, y: y - pointer.y };
    }

    const pairs = graze.pairs(shapes);
    pen.lineWidth = 2;
    pen.lineJoin = "round";
    things.forEach(({ x, y, spin, points }, i) => {
      pen.save();
      pen.translate(x, y);
      pen.rotate(spin * time);
      pen.beginPath();
      for (const [px, py] of points) pen.lineTo(px, py);
      pen.closePath();
      pen.strokeStyle = pairs.includes(i) ? "#3b76f0" : "#94a3b8";
      pen.fillStyle = pen.strokeStyle + "28";
      pen.fill();
      pen.stroke();
      pen.restore();
    });

    // A dot where two meet, and a line for the first's way out.
    pen.fillStyle = pen.strokeStyle = "#f97316";
    pen.lineWidth = 3;
    for (let i = 0; i < pairs.length; i += 2) {
      const [a, b] = [shapes.at(pairs[i]), shapes.at(pairs[i + 1])];
      const at = graze.contactPoint(a, b);
      const push = graze.contact(a, b)?.push;
      if (!at || !push) continue;
      pen.beginPath();
      pen.arc(at.x, at.y, 4, 0, 2 * Math.PI);
      pen.moveTo(at.x, at.y);
      pen.lineTo(at.x + push.x, at.y + push.y);
      pen.fill();
      pen.stroke();
    }
    return `Contacts: ${pairs.length / 2}`;
  };
};
