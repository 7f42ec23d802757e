const MAX_FILE_BYTES = 50_000_000;
// The server's limits.
const MAX_BYTES = 700_000;
const MAX_SIDE = 2_560;

/** The page's security policy lets pictures come from data URLs, and not from blobs. */
function dataUrlOf(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function paint(picture: HTMLImageElement, side: number) {
  // Some browsers give no size to an SVG that states none.
  const [width, height] = [picture.naturalWidth || 4, picture.naturalHeight || 3];
  const scale = side / Math.max(width, height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext("2d");
  if (!context) throw new Error("There is no canvas to draw on.");
  // Black lines on nothing would vanish in a JPEG, and on a dark page.
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Turns any picture that the browser can show into a PNG or a JPEG that fits in a request, or throws. Only pixels
 * come out: an image element runs no script of an SVG, and a photo's metadata is left behind.
 */
export async function rasterise(file: File) {
  if (file.size > MAX_FILE_BYTES) throw new Error("The file is too large.");
  const picture = new Image();
  picture.src = await dataUrlOf(file);
  await picture.decode();

  const natural =
    file.type === "image/svg+xml" ? MAX_SIDE : Math.max(picture.naturalWidth, picture.naturalHeight);
  // A drawing stays sharp as a PNG, where that fits.
  const types = file.type === "image/jpeg" ? ["image/jpeg"] : ["image/png", "image/jpeg"];
  for (let side = Math.min(natural, MAX_SIDE); ; side *= 0.7) {
    const canvas = paint(picture, side);
    for (const type of types) {
      const dataUrl = canvas.toDataURL(type, 0.8);
      const data = dataUrl.slice(dataUrl.indexOf(",") + 1);
      if (data.length * 0.75 <= MAX_BYTES) return { dataUrl, data, shape: canvas.height / canvas.width };
    }
  }
}
