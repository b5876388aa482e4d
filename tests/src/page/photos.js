// Photographs for tests, drawn on the spot.

/** A moon in the top left corner of a night sky, over a red table. A `turned` one was taken on its side. */
export async function photoFile({ name, width, height, turned }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  const sky = pen.createLinearGradient(0, 0, 0, height);
  ['#14204f', '#51457c', '#e8a066'].forEach((colour, index) => sky.addColorStop(index / 2, colour));
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);
  const discs = [
    ['#fff6d8', 0.25, 0.25, 0.13],
    ['#9c1a26', 0.5, 1.5, 0.7],
  ];
  for (const [colour, x, y, radius] of discs) {
    pen.beginPath();
    pen.fillStyle = colour;
    pen.arc(x * width, y * height, radius * height, 0, 2 * Math.PI);
    pen.fill();
  }
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg'));
  // An EXIF segment with one entry: orientation 6, a quarter turn clockwise.
  const exif = 'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000';
  const segment = Uint8Array.from(turned ? exif.match(/../g) : [], (byte) => parseInt(byte, 16));
  return new File([jpeg.slice(0, 2), segment, jpeg.slice(2)], name, { type: 'image/jpeg' });
}

/** Without a width, a file is no picture. */
export async function pick(specs) {
  const picked = new DataTransfer();
  for (const spec of specs) picked.items.add(spec.width ? await photoFile(spec) : new File(['ftypheic'], spec.name));
  const picker = document.querySelector('#photo-files');
  picker.files = picked.files;
  picker.dispatchEvent(new Event('change'));
}
