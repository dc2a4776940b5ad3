import { readFileSync, writeFileSync } from "node:fs";

import { hostIp, newFolder, onHost, run, type Scope, start, top, until } from "./machines";

function documentedLocation(): string {
  const manual = readFileSync(`${top}/docs/operating.md`, "utf8");
  return /```nginx([^`]*)```/.exec(manual)?.[1] ?? "";
}

/** Puts the server on the host's machine behind TLS. Returns the link that the docs give it. */
export async function startNginx(scope: Scope, locations = documentedLocation()): Promise<string> {
  const folder = newFolder();
  const key = ["-newkey", "rsa:2048", "-nodes", "-keyout", `${folder}/key.pem`];
  const certificate = ["-x509", "-subj", `/CN=${hostIp}`, "-out", `${folder}/certificate.pem`];
  await start(scope, ["openssl", "req", ...key, ...certificate]).exited;
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  const configuration = `
    daemon off; master_process off; user root; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join(" ")}
      server {
        listen 443 ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        ${locations}
      }
    }`;
  writeFileSync(`${folder}/nginx.conf`, configuration);
  const nginx = `${top}/build/proxies/usr/sbin/nginx`;
  start(scope, [...onHost, nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  await until("nginx", () => run([...onHost, "ss", "-Hltn", "sport", "=", "443"]) !== "");
  return `https://${hostIp}/pacman/`;
}
