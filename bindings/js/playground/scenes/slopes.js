/** @type {Scene} */
export default (graze, { pen, pointer, touches, keys }) => {
  // prettier-ignore
  const ground = [
    [-20, -200], [12, -200], [12, 400], [90, 400], [190, 330],
    [240, 330], [330, 420], [400, 420], [400, 412], [430, 412],
    [430, 404], [470, 404], [580, 350], [628, 350], [628, -200],
    [660, -200], [660, 500], [-20, 500],
  ];
  const hills = graze.polygon(ground).at(0, 0);
  const lift = { x: 340, y: 270 };
  const hero = { x: 50, y: 300, fall: 0, onFloor: false };
  let [time, stroll] = [0, 1];

  return () => {
    // It strolls until you take over.
    if (pointer.down || keys.size > 0) stroll = 0;
    let walk =
      stroll + +keys.has("ArrowRight") - +keys.has("ArrowLeft");
    let jump = keys.has("ArrowUp") || keys.has(" ");
    if (pointer.down) {
      walk = Math.max(-1, Math.min(1, (pointer.x - hero.x) / 9));
      jump ||= pointer.y < hero.y - 70 || touches.length > 1;
    }
    hero.fall = jump && hero.onFloor ? -11 : hero.fall + 0.5;

    const movedX = Math.cos((time += 0.015));
    lift.x += movedX;
    const plank = graze.rectXywh(lift.x, lift.y, 110, 10);
    const move = graze.moveAndSlide(
      graze.capsule(hero.x, hero.y - 11, hero.x, hero.y - 31, 11),
      { x: 2.6 * walk, y: hero.fall },
      [hills, { shapes: plank, oneWay: true, movedX }],
      {
        yDown: true,
        stepHeight: 9,
        snapDistance: 5,
        dropThrough: keys.has("ArrowDown"),
      },
    );
    hero.x += move.travel.x;
    hero.y += move.travel.y;
    hero.onFloor = move.onFloor;
    if (move.onFloor || move.onCeiling) hero.fall = 0;
    if (hero.x > 610) stroll = -Math.abs(stroll);
    if (hero.x < 30) stroll = Math.abs(stroll);

    pen.fillStyle = "#7c8aa560";
    pen.beginPath();
    for (const [x, y] of ground) pen.lineTo(x, y);
    pen.fill();
    pen.fillStyle = "#7c8aa5";
    pen.fillRect(lift.x, lift.y, 110, 10);
    pen.fillStyle = move.onFloor ? "#3b76f0" : "#f97316";
    pen.beginPath();
    pen.roundRect(hero.x - 11, hero.y - 42, 22, 42, 11);
    pen.fill();

    const slope =
      (Math.asin(Math.abs(move.floorNormal.x)) * 180) / Math.PI;
    return move.onFloor
      ? `On a floor of ${slope.toFixed(0)}°`
      : "In the air";
  };
};
