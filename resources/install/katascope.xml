<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-katascope-talk">
    <comment>Katascope talk</comment>
    <sub-class-of type="application/json"/>
    <icon name="katascope"/>
    <glob pattern="*.kata"/>
  </mime-type>
  <mime-type type="application/x-katascope-story">
    <comment>Katascope story</comment>
    <sub-class-of type="application/json"/>
    <icon name="katascope"/>
    <glob pattern="*.story"/>
  </mime-type>
  <mime-type type="application/x-katascope-trace">
    <comment>Katascope trace</comment>
    <sub-class-of type="application/json"/>
    <icon name="katascope"/>
    <glob pattern="*.trace"/>
  </mime-type>
</mime-info>
