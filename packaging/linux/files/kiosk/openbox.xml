<?xml version="1.0" encoding="UTF-8"?>
<!-- One desktop, no borders, no menu and no keys. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops>
    <number>1</number>
  </desktops>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press">
        <action name="Focus"/>
      </mousebind>
    </context>
  </mouse>
  <applications>
    <application class="*">
      <decor>no</decor>
    </application>
    <application type="normal">
      <focus>yes</focus>
    </application>
  </applications>
</openbox_config>
