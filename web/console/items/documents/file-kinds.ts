export function kindOf({ name, kind }: { name: string; kind?: string }): 'pdf' | 'image' | 'text' | 'other' {
  if (kind === 'signable' || /\.pdf$/i.test(name)) return 'pdf';
  if (/\.(png|jpe?g|gif|webp|avif|bmp)$/i.test(name)) return 'image';
  return /\.(txt|md|csv|tsv|json|xml|eml|log)$|^[^.]*$/i.test(name) ? 'text' : 'other';
}

/** In the encodings that the API's checks read: UTF-8, or UTF-16 with a byte order mark. */
export function textOf(bytes: Uint8Array): string | undefined {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
