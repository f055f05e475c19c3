import * as z from 'zod';
import { failsAs } from './faults.ts';
import { limits } from './limits.ts';

export const Placement = z
  .strictObject({
    page: z.int().min(1).max(limits.documentPages),
    x: z.number().min(0),
    y: z.number().min(0),
    width: z.number().min(limits.smallestMarkPoints),
    height: z.number().min(limits.smallestMarkPoints),
  })
  .meta({
    id: 'Placement',
    description: 'A box on a page as it is displayed: points from the top left corner, pages from 1.',
  });
export type Placement = z.infer<typeof Placement>;

/** Where a mark goes. One of the two, or neither where the place is set elsewhere. */
export const Spot = {
  placement: Placement.optional(),
  signatureField: z.string().min(1).max(500).optional().meta({
    description: "The name of one of the document's empty signature fields.",
  }),
};
export type Spot = z.infer<z.ZodObject<typeof Spot>>;

export const Anchor = z
  .strictObject({
    text: z
      .string()
      .trim()
      .max(200)
      .refine(
        (text) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(text),
        failsAs('no_visible_text', 'Expected some text to look for'),
      )
      .meta({ description: 'Letter case, character width and spaces do not count.', example: '{{client}}' }),
    occurrence: z
      .union([z.int().min(1).max(limits.anchorOccurrences), z.literal('last')])
      .optional()
      .meta({
        description: 'Which one, from the top of page 1. Needed if the text is there more than once.',
      }),
    offsetX: z.number().optional().meta({ description: 'Points to the right. By default 0.' }),
    offsetY: z.number().optional().meta({ description: 'Points down. By default 0.' }),
    width: Placement.shape.width.optional().meta({ description: 'By default 150, or 80 for a stamp.' }),
    height: Placement.shape.height.optional().meta({ description: 'By default 50, or 80 for a stamp.' }),
  })
  .meta({
    id: 'Anchor',
    description: "A box whose bottom left corner is where a text starts, on the text's baseline.",
  });
export type Anchor = z.infer<typeof Anchor>;

/** Where a mark goes, as it is set before a run starts. One of the three at most. */
export const Preset = { ...Spot, anchor: Anchor.optional() };
export type Preset = z.infer<z.ZodObject<typeof Preset>>;
