/**
 * A 53-bit hash, which a JSON number holds exactly. It only tells changed text from unchanged, and for thousands
 * of short texts `node:crypto` costs several times as much.
 */
export function fingerprint(texts: readonly string[]): number {
  let low = 1;
  let high = 2;
  for (let part = 0; part < texts.length; part++) {
    const text = texts[part] as string;
    // The length goes first, so that text which moves to the next part counts as a change.
    for (let place = -1; place < text.length; place++) {
      const unit = place < 0 ? text.length : text.charCodeAt(place);
      low = Math.imul(low ^ unit, 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ unit, 0x5f356495);
      high ^= high >>> 13;
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
