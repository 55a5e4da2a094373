// The picture of a sprite under its boxes, or under its outline.

import type { Ring } from "./entry.js";

export function ringOfBox([minX, minY, maxX, maxY]: number[]): Ring {
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}

export function clearPicture(target: HTMLCanvasElement): void {
  target.getContext("2d")?.reset();
}

export function drawPicture(target: HTMLCanvasElement, image: ImageData, rings: Ring[]): void {
  const pen = target.getContext("2d");
  if (pen === null) return;
  const art = new OffscreenCanvas(image.width, image.height);
  art.getContext("2d")?.putImageData(image, 0, 0);

  // An outline may reach out of the image, so the view takes in both.
  const corners = [...rings.flat(), ...ringOfBox([0, 0, image.width, image.height])];
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = 0.92 * Math.min(target.width / width, target.height / height);
  pen.reset();
  pen.translate(target.width / 2, target.height / 2);
  pen.scale(scale, scale);
  pen.translate(-left - width / 2, -top - height / 2);

  const cover = new Path2D(rings.map((ring) => `M${ring.join(" ")}Z`).join(""));
  // Under the art, the tint shows only where the cover overshoots.
  pen.fillStyle = "#f9731650";
  pen.fill(cover, "evenodd");
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(art, 0, 0);
  pen.strokeStyle = "#ea580c";
  pen.lineWidth = 3 / scale;
  pen.lineJoin = "round";
  pen.stroke(cover);
}
