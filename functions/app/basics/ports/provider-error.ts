/** A failed call to a provider. Its message holds no secret, so it may be stored and shown. */
export class ProviderError extends Error {
  override readonly name: string = 'ProviderError';
  /** True only when the provider certainly did not act on the request. */
  readonly hadNoEffect: boolean;

  constructor(message: string, { hadNoEffect = false } = {}) {
    super(message);
    this.hadNoEffect = hadNoEffect;
  }
}
