import ipaddr from 'ipaddr.js';
import { type Fault, fieldFault } from '../../../contract/faults.ts';
import { invalidField } from '../../basics/refusal.ts';

export interface AddressPolicy {
  allowLoopback: boolean;
}

const globalIpv6 = ipaddr.parseCIDR('2000::/3');

/** Only the public internet. Anything that names or tunnels to another network is refused. */
export function mayDeliverTo(address: string, { allowLoopback }: AddressPolicy): boolean {
  const parsed = ipaddr.process(address);
  if (parsed.range() === 'loopback') return allowLoopback;
  return parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(globalIpv6));
}

/** Without the brackets of an IPv6 address. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

/** Why no delivery could ever go to this URL. A host name's addresses are checked later, at each delivery. */
export function faultOfUrl(text: string, policy: AddressPolicy): Fault | undefined {
  if (!URL.canParse(text)) return fieldFault('not_a_url');
  const url = new URL(text);
  const host = hostOf(url);
  const address = /(^|\.)localhost\.?$/.test(host) ? '127.0.0.1' : ipaddr.isValid(host) && host;
  const isLoopback = address && ipaddr.process(address).range() === 'loopback';
  const mayBePlain = isLoopback && policy.allowLoopback;
  if (url.protocol !== 'https:' && !(url.protocol === 'http:' && mayBePlain))
    return fieldFault('url_not_https');
  if (url.username || url.password) return fieldFault('url_has_password');
  if (address && !mayDeliverTo(address, policy)) return fieldFault('url_not_public');
  return undefined;
}

export function requireDeliverableUrl(text: string, policy: AddressPolicy): void {
  const fault = faultOfUrl(text, policy);
  if (fault) throw invalidField('url', fault);
}
