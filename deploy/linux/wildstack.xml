<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wildstack-replay">
    <comment>Wildstack replay</comment>
    <icon name="wildstack"/>
    <glob pattern="*.wsr"/>
  </mime-type>
</mime-info>
