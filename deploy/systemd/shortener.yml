# Install this as /etc/shortener.yml. docs/settings.md lists every setting.
shortener:
  # Short URLs start with this. Put your own here.
  base-url: http://localhost:8001
  # Only a proxy on this machine can connect.
  host: 127.0.0.1
  # Making links takes a key.
  anonymous: none
  # The units can write to no other folder. It goes unused once sql.url or redis.url is set.
  data-dir: /var/lib/shortener
