/** (財) and (社) are left out: each stands for two different forms. */
const japaneseForms = new Map(
  Object.entries({
    株: '株式会社',
    有: '有限会社',
    同: '合同会社',
    資: '合資会社',
    名: '合名会社',
    一社: '一般社団法人',
    公社: '公益社団法人',
    一財: '一般財団法人',
    公財: '公益財団法人',
    医: '医療法人',
    学: '学校法人',
    宗: '宗教法人',
    福: '社会福祉法人',
    独: '独立行政法人',
    特非: '特定非営利活動法人',
    税: '税理士法人',
    弁: '弁護士法人',
  }),
);

const closingForms = new Map(Object.entries({ limited: 'ltd', incorporated: 'inc', corporation: 'corp' }));

/** Next to one of these, the letters are part of a word, an address or a document's number. */
const joined = '[a-z0-9.@/_-]';
const dotted = (...forms: string[]) => forms.map((form) => [...form].join('(?:\\. ?)?')).join('|');

const indonesianForm = `(${dotted('pt', 'cv', 'ud', 'pd')})`;
const leadingForm = new RegExp(`(?<!${joined})${indonesianForm}(?:\\. ?| |$)(?![^ @]{0,64}@)`, 'g');
const formAfterComma = /^([^,]+), ?(pt|cv|ud|pd) ?$/;
const trailingForm = new RegExp(
  `(?:, ?|(?<!${joined}))(co|ltd|inc|corp|tbk|pte|pty|sdn|bhd|${dotted('llc', 'kk')})\\.?(?!${joined})`,
  'g',
);
const spaceInJapanese = /(?<=[\u3000-\u9fff]) | (?=[\u3000-\u9fff])/g;

/**
 * One spelling for the ways of writing a company's name, for comparing and never for showing. It takes folded
 * text, in which ㈱ and （株） have become (株). The legal form and its place stay, since 株式会社サクラ, サクラ株式会社 and
 * 有限会社サクラ are three companies. So do the spaces between Latin words.
 */
export function companySpelling(folded: string): string {
  return folded
    .replace(/\( ?(\p{sc=Han}{1,2}) ?\)/gu, (written, form: string) => japaneseForms.get(form) ?? written)
    .replace(/^perseroan terbatas /, 'pt ')
    .replace(/(?<=[ ,])[a-z]+$/, (word) => closingForms.get(word) ?? word)
    .replace(/(?<= (?:co|pte|pty|sdn)\.)(?=ltd|bhd)/g, ' ')
    .replace(leadingForm, (_, form: string) => `${lettersOf(form)} `)
    .replace(formAfterComma, '$2 $1')
    .replace(trailingForm, (_, form: string) => ` ${lettersOf(form)} `)
    .replace(/ +/g, ' ')
    .replace(spaceInJapanese, '')
    .trim();
}

function lettersOf(form: string): string {
  return form.replace(/[. ]/g, '');
}
