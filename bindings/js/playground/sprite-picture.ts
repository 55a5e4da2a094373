// A sprite's texels, and the picture of its boxes.

/** The largest canvas that every phone gives. */
const largestSide = 4096;

export interface Art {
  name: string;
  canvas: OffscreenCanvas;
  image: ImageData;
}

function artOf(
  name: string,
  width: number,
  height: number,
  draw: (pen: OffscreenCanvasRenderingContext2D) => void,
): Art {
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  if (pen === null) throw new Error("This browser gives no canvas.");
  draw(pen);
  return { name, canvas, image: pen.getImageData(0, 0, width, height) };
}

export function sampleArt(): Art {
  return artOf("rocket", 112, 128, (pen) => {
    for (const [colour, path] of [
      ["#f59e0b", "M46 100 56 126 66 100Z"],
      ["#334155", "M40 58 6 96V116L42 98H70L106 116V96L72 58Z"],
      ["#7ea6f8", "M56 2C80 26 78 70 70 102H42C34 70 32 26 56 2Z"],
      ["#ffffff", "M47 44a9 9 0 1 0 18 0a9 9 0 1 0-18 0"],
    ]) {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    }
  });
}

export async function readArt(file: File): Promise<Art> {
  const bitmap = await createImageBitmap(file).catch((cause: unknown) => {
    throw new Error(`${file.name} is not a PNG that this browser can read.`, { cause });
  });
  const { width, height } = bitmap;
  if (Math.max(width, height) > largestSide) {
    throw new Error(
      `${file.name} is ${width} × ${height}, but this page takes at most ${largestSide} a side. The command graze bake takes more.`,
    );
  }
  return artOf(file.name.replace(/(.)\.[^.]*$/, "$1"), width, height, (pen) => {
    pen.drawImage(bitmap, 0, 0);
  });
}

export function drawBoxes(target: HTMLCanvasElement, { canvas }: Art, boxes: number[][]): void {
  const pen = target.getContext("2d");
  if (pen === null) return;
  const scale = 0.92 * Math.min(target.width / canvas.width, target.height / canvas.height);
  pen.resetTransform();
  pen.clearRect(0, 0, target.width, target.height);
  pen.translate(target.width / 2, target.height / 2);
  pen.scale(scale, scale);
  pen.translate(-canvas.width / 2, -canvas.height / 2);
  const outline = new Path2D();
  for (const [minX, minY, maxX, maxY] of boxes) outline.rect(minX, minY, maxX - minX, maxY - minY);
  // Under the art, the tint shows only where the boxes overshoot.
  pen.fillStyle = "#fed7aa";
  pen.fill(outline);
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(canvas, 0, 0);
  pen.strokeStyle = "#ea580c";
  pen.lineWidth = 2 / scale;
  pen.stroke(outline);
}
