# Plouf and Caddy. Put PLOUF_DOMAIN and any settings of your own in a file named .env beside this one.
name: plouf

services:
  plouf:
    build: { context: .., dockerfile: deploy/Dockerfile }
    env_file: .env
    environment: { TRUST_PROXY: '${TRUST_PROXY:-1}' }
    volumes: [games:/data]
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    ulimits: { nofile: 65536 }

  caddy:
    image: caddy:2
    environment:
      PLOUF_DOMAIN: ${PLOUF_DOMAIN:?set it to your host name in deploy/.env}
      PLOUF_UPSTREAM: plouf:3000
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    restart: unless-stopped
    depends_on: [plouf]

volumes:
  games:
  certificates:
