import { serveSite } from "../../scripts/site.js";

export default async function serve() {
  const site = await serveSite();
  process.env.QUEENS_SITE = site.url;
  return site.close;
}
