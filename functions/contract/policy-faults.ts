/** The faults that make a policy file invalid, besides those of its values and its stages. */
export const policyFaults = {
  yaml_syntax: 'This is not valid YAML',
  yaml_indentation: 'The indentation is wrong, or a value with ": " in it lacks quotes',
  yaml_tab: 'Indent with spaces, and not with tabs',
  yaml_key_repeated: 'This key is there twice',
  yaml_unclosed: 'A comma or a closing bracket is missing here, or just above',
  yaml_runs_on: 'This line runs on into the next. A colon is missing, or a comma inside { }',
  yaml_second_document: 'A policy is one YAML document. Remove this "---"',
  yaml_alias: 'An alias names no earlier anchor, holds itself, or repeats too much',
  yaml_wide_space: 'This line has a full-width or no-break space. Use plain spaces',
  yaml_wide_colon: 'This line has a full-width colon. Use ": "',
  yaml_colon_space: 'Put a space after the colon',
  yaml_number_commas: 'Inside { }, a comma ends a value, so write the number without commas',
  yaml_backticks: 'Remove the lines of backticks, which are Markdown',
  policy_empty: 'The file is empty',
  policy_unreadable: 'The stored policy cannot be read',
  policy_currency: "Its amounts are not in the project's currency, which is {{currency}}",
  key_unknown: 'There is no key "{{name}}" here. Check its spelling',
  key_misplaced: 'This key goes only with {{name}}',
  prefix_reserved: 'Ids that start with "{{name}}" are for what is built in',
  queue_unknown: 'There is no queue "{{name}}"',
  too_many_unique_rules:
    'At most {{max}} unique rules may apply to one item. Narrow them with queues or types',
  readers_chosen: 'A requester does not choose who reads a queue',
  rule_impossible: 'No value could pass this rule',
  pattern_invalid: 'Expected RE2 syntax',
  department_without_roles: 'A department narrows roles, so name some',
  escalation_count: 'Name 1 to {{max}} targets',
} as const;

/** What a policy may say, but is probably a mistake. */
export const policyWarnings = {
  roles_open:
    'Any approver may decide for {{choices}} while no member has that role. Give the roles, and set fallback: none',
  route_hidden: 'No item reaches this route, since "{{name}}" matches first',
  types_unreached: 'None of its queues takes these types',
  second_approver_replaced:
    'The route "{{name}}" takes one approval, whatever this says. Give it a second stage with a condition',
  field_undeclared: 'None of its queues declares the field "{{name}}". Check its spelling',
  phrase_curly_quotes: 'Its curly quotes are a part of the phrase. Use plain ones, or none',
  phrase_wide_comma: 'This is one phrase. Only a plain comma separates two',
  role_unheld: 'Nobody is given the role "{{name}}". Check its spelling',
  scim_group_admin: 'A group from SCIM does not give the role admin. Give it under Members',
  scim_email_admin: "An email from SCIM does not give the role admin. Name the person's id",
  department_unoffered: 'No department field has the option "{{name}}". Check its spelling',
  position_unknown: 'The directory has no position "{{name}}" yet',
  position_vacant: 'No active member of the project holds the position "{{name}}"',
  position_lacks_permission: 'No holder of the position "{{name}}" has the permission {{permission}}',
  locale_overridden: 'The project has its own, {{name}}, which holds in place of this',
  member_unknown: 'No active member of the project has the id or email "{{name}}"',
  currency_assumed:
    'The policy names no currency, so the item is read in {{currency}}. Give --currency for another',
} as const;
