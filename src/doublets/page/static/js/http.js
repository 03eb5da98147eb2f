export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

export const present = (parameters) =>
  Object.fromEntries(Object.entries(parameters).filter(([, value]) => value != null && value.length !== 0));

/** A query string, without the parameters that are empty. An array's items are parted by commas. */
export const query = (parameters) => new URLSearchParams(present(parameters)).toString().replaceAll("%2C", ",");

/** The response, if it is no refusal. */
export async function send(address, options = {}) {
  let response;
  try {
    response = await fetch(`api/${address}`, { ...options, headers: { ...options.headers, "Doublets-Wording": "page" } });
  } catch {
    throw new Refusal("offline", "the server does not answer: check that it is still running, then try again");
  }
  if (response.ok) return response;
  const { error, detail } = await response.json().catch(() => ({}));
  throw new Refusal(error, detail ?? `the server answered ${response.status}`);
}
