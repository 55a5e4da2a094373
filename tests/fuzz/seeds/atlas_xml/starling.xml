<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="birds.png">
  <!-- a comment -->
  <SubTexture name="owl &amp; &#228;" x="1" y="2" width="5" height="7.0" rotated="true"
              frameX="-1" frameY="0" frameWidth="8" frameHeight="8"/>
  <SubTexture name="wren" x="20.5" y="12" flipX="true" width="3.5" height="4"/>
</TextureAtlas>
