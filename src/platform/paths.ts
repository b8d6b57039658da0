/** preact-iso knows no base path, so every route and link is prefixed here. */
export function href(route: string): string {
  return import.meta.env.BASE_URL + route.slice(1);
}
