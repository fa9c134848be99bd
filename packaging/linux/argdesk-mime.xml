<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-argdesk">
    <comment>argdesk case</comment>
    <icon name="argdesk"/>
    <glob pattern="*.argdesk"/>
  </mime-type>
</mime-info>
