/** Law 10/2020, articles 3 and 5: a flat sum for each document. The Indonesian policy template repeats the threshold. */
export const stampDuty = { rupiah: 10_000, onReceiptsAbove: 5_000_000 };
