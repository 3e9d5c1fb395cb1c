<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.katascope.katascope</id>
  <name>Katascope</name>
  <summary>Three coding katas, made visible</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Katascope developers</developer_name>
  <description>
    <p>
      Katascope draws and explains the Diamond, Snail and Poker Hands katas, step by step and on
      your own input, beside the code that is running.
    </p>
    <ul>
      <li>Watch each solution grow under test-driven development</li>
      <li>Prepare, rehearse and present a talk</li>
      <li>Export pictures, handouts and video</li>
      <li>Test your own solution, in any language, and see where it goes wrong</li>
    </ul>
  </description>
  <launchable type="desktop-id">katascope.desktop</launchable>
  <provides>
    <binary>katascope</binary>
    <mediatype>application/x-katascope-talk</mediatype>
    <mediatype>application/x-katascope-story</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
